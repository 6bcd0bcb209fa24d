export { checkTarget, readCode, writeRehearsal } from './on-disk';
export { rehearse } from './rehearse';
export { textOfReport } from './report';
export { runnerOn } from './runner';
export { Rehearsals } from './rehearsals';
