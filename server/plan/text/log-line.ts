import { z } from 'zod';

/** One line of Terraform's output, with the Terragrunt unit that printed it if the log names one in a field. */
export interface LogLine {
  text: string;
  unit?: string;
}

// Copying often drops the escape character, or leaves a picture of it.
const COLOUR =
  /\u001b\[[\d;?]*[a-zA-Z]|(?:\^\[|[←␛\uFFFD]|\\u001b|\\x1b|\\033|\\e|ESC)?\[\d{1,2}(?:;\d{1,3}){0,6}m(?!\])/g;
const TIME =
  /^([^="]{0,160}?)\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: ?[AP]M|Z| ?[+-]\d\d:?\d\d| UTC)?\]?:? ?/;
/** GitLab numbers the stream after its time, and a copy of a web page's log keeps the line numbers. */
const COUNTER = /^\d\d[OE][ +]|^ {0,6}\d+(?:[\t ](?!->|#\sforces)|$)/;
/** Buildkite's hidden times, and the seconds since a step began. */
const ELAPSED = /^(?:.?_bk;t=\d+\p{Cc}?|\[ *\d+\.\d+s?\] ?|#\d+ \d+\.\d+(?: |$))/u;
/** `setup-terraform` repeats its output in workflow commands. */
const ECHO = /^(?:##\[debug\]|::debug::|::set-output )/;
const KEY_VALUE = /^time=\S+ level=\w+ (?:prefix=(\S+) )?(?:[\w-]+=\S+ )*?msg=(.*)$/;
const ENTITIES = new Map(
  Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', '#34': '"', '#39': "'", '#43': '+' }),
);

const entrySchema = z.object({
  msg: z.string(),
  prefix: z.string().optional(),
  'working-dir': z.string().optional(),
});

function jsonEntry(line: string): z.infer<typeof entrySchema> | undefined {
  try {
    return line.startsWith('{"') ? entrySchema.safeParse(JSON.parse(line)).data : undefined;
  } catch {
    return undefined;
  }
}

function withoutTimes(line: string): string {
  // A tool's own time may follow that of the CI system.
  return line.replace(ELAPSED, '').replace(TIME, '$1').replace(COUNTER, '').replace(TIME, '$1');
}

function plain(line: string): string {
  return line.replace(COLOUR, '').replace(/[\u00A0\uFEFF]/g, (space) => (space === '\u00A0' ? ' ' : ''));
}

/** The lines of a log or a comment, without colours, times and HTML. */
export function* logLines(log: string): Generator<LogLine> {
  let inHtml = false;
  for (const raw of log.split(/\r*\n|\r/)) {
    let line = plain(raw);
    if (line.startsWith('<pre><code>')) inHtml = true;
    if (inHtml) {
      inHtml = !line.includes('</code></pre>');
      line = line
        .replace(/<\/?(?:pre|code)>/g, '')
        .replace(/&(#?\w{2,4});/g, (entity, name: string) => ENTITIES.get(name) ?? entity);
    }
    line = withoutTimes(line).trimEnd();
    if (ECHO.test(line)) continue;
    const entry = jsonEntry(line);
    const fields = KEY_VALUE.exec(line);
    if (entry) {
      const unit = entry.prefix ?? entry['working-dir'];
      for (const text of entry.msg.split('\n')) yield { text: plain(text).trimEnd(), unit };
    } else {
      yield fields ? { text: fields[2] ?? '', unit: fields[1] } : { text: line };
    }
  }
}
