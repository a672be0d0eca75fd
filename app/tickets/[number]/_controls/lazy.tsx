'use client';

// A page's client components all reach every viewer, unless they are imported like this.
import { type ComponentProps, lazy } from 'react';

const Interest = lazy(async () => ({ default: (await import('./interest-buttons')).InterestButtons }));
const Details = lazy(async () => ({ default: (await import('./editable-details')).EditableDetails }));
const Tools = lazy(async () => ({ default: (await import('./comment-tools')).CommentTools }));

// The server can refer to a function, and not to a lazy component.
export const InterestButtons = (props: ComponentProps<typeof Interest>) => <Interest {...props} />;
export const EditableDetails = (props: ComponentProps<typeof Details>) => <Details {...props} />;
export const CommentTools = (props: ComponentProps<typeof Tools>) => <Tools {...props} />;
