'use client';

// Imported like this, only staff download them.
import dynamic from 'next/dynamic';

export const StaffTable = dynamic(() => import('./staff-table').then((module) => module.StaffTable));
export const TicketKeys = dynamic(() => import('./ticket-keys').then((module) => module.TicketKeys));
