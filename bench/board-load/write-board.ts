// `write-board FILE COMPONENTS`
import { writeFileSync } from 'node:fs';
import { buildLargeBoard } from './large-board';

writeFileSync(process.argv[2]!, buildLargeBoard(Number(process.argv[3])));
