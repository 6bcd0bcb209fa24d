import { answerWith } from './in-worker';
import { rehearsalRequest } from './rehearsal-request';

answerWith(rehearsalRequest);
