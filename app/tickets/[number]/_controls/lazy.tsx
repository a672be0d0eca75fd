'use client';

// A page's client components all reach every viewer, unless they are imported like this.
import dynamic from 'next/dynamic';

export const InterestButtons = dynamic(() => import('./interest-buttons').then((module) => module.InterestButtons));
export const EditableDetails = dynamic(() => import('./editable-details').then((module) => module.EditableDetails));
export const CommentTools = dynamic(() => import('./comment-tools').then((module) => module.CommentTools));
