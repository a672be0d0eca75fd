import { EXAMPLES, type Example } from '@/circuit/examples/examples';
import { loadBoard } from '@/circuit/parts/board';
import { processWide } from '@/platform/process-wide';
import { type BoardContents, contentsOf } from './board-contents';
import { checkUpload } from './check-upload';
import type { Pictures } from './pictures';

export interface ExampleBoard extends Pick<Example, 'id' | 'ticksPerSecond'>, BoardContents {
  bytes: Uint8Array<ArrayBuffer>;
  hasDataSets: boolean;
}

function build({ id, ticksPerSecond, build, dataSets }: Example): ExampleBoard {
  const bytes = build();
  return { id, ticksPerSecond, bytes, hasDataSets: Object.keys(dataSets).length > 0, ...contentsOf(loadBoard(bytes)) };
}

/** Examples are built by code when they are first asked for, and never stored. */
export const exampleBoards = processWide('example boards', () => EXAMPLES.map(build)).get;

export function findExample(id: string): ExampleBoard | undefined {
  return exampleBoards().find((example) => example.id === id);
}

const drawn = processWide('example pictures', () => new Map<string, Promise<Pictures>>()).get;

export function examplePictures({ id, bytes }: ExampleBoard): Promise<Pictures> {
  const pictures = drawn().get(id) ?? checkUpload('examples', [new File([bytes], id)]);
  drawn().set(id, pictures);
  pictures.catch(() => drawn().delete(id));
  return pictures;
}
