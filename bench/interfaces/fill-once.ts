// `fill-once FOLDER SCALE` prints what it filled. A process can sign people in on one data folder only.
import { fill } from './fill';
import { sizeAt } from './sizes';

console.log(JSON.stringify(await fill(process.argv[2]!, sizeAt(Number(process.argv[3])))));
