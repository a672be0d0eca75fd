'use client';

// A page's client components all reach every viewer, unless they are imported like this.
import { lazy } from 'react';

export const InterestButtons = lazy(async () => ({ default: (await import('./interest-buttons')).InterestButtons }));
export const EditableDetails = lazy(async () => ({ default: (await import('./editable-details')).EditableDetails }));
export const CommentTools = lazy(async () => ({ default: (await import('./comment-tools')).CommentTools }));
