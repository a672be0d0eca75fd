import { type DragEvent, useState } from 'react';
import { type ChosenFile, droppedFiles } from './chosen-files';

/** `handlers` make an element take dropped files and folders; `dragging` is true while some are held over it. */
export function useDrop(onDrop: (files: Promise<ChosenFile[]>) => void) {
  const [dragging, setDragging] = useState(false);
  function drag(event: DragEvent) {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onDrop(droppedFiles(event.dataTransfer));
  }
  return { dragging, handlers: { onDragOver: drag, onDragLeave: drag, onDrop: drag } };
}
