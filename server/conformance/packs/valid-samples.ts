import type { ValueType } from '../../cloud';
import type { Json } from '../../contract';
import type { Complaint } from '../real/real-provider';
import { sampleOf } from '../survey/configuration';

const account = '123456789012';
const both = (make: (word: string, digit: number) => string): string[] => [make('one', 1), make('two', 2)];
const policy = (word: string): string =>
  `{"Statement":[{"Action":"s3:${word}","Effect":"Allow","Resource":"*"}],"Version":"2012-10-17"}`;

/** Values of the form that a complaint asks for. */
const forms: [complaint: RegExp, values: string[]][] = [
  [/\bARN\b/, both((word) => `arn:aws:iam::${account}:role/${word}`)],
  [/\bJSON\b/i, both(policy)],
  [/RFC ?3339/i, both((_, digit) => `203${digit}-01-01T00:00:00Z`)],
  [/ISO ?8601/i, both((_, digit) => `PT${digit}H`)],
  [/ddd:hh24:mi/, both((_, digit) => `sun:0${digit}:00-sun:0${digit + 1}:00`)],
  [/duration/i, both((_, digit) => `${digit}0m`)],
  [/CIDR/i, both((_, digit) => `10.${digit}.0.0/16`)],
  [/IPv6/i, both((_, digit) => `2600:1900::${digit}`)],
  [/\bIP(v4)?\b/i, both((_, digit) => `10.0.0.${digit}`)],
  [/[UG]UID/i, both((_, digit) => `00000000-0000-4000-8000-00000000000${digit}`)],
  [/account ID/i, both((_, digit) => `12345678901${digit}`)],
  [/base-?64/i, both((word) => Buffer.from(word).toString('base64'))],
  [/\bURL\b/i, both((word) => `https://${word}.example.com`)],
  [/as boolean/i, ['true', 'false']],
  [/as int/i, ['20', '40']],
];

function stringsFor(text: string): string[] | undefined {
  const listed = /(?:one of:? |valid values(?: are)?: )\[(.*?)\]/is.exec(text)?.[1];
  const quoted = listed?.includes('"') ? /(?<=")[^", ][^"]*(?=")/g : /[^\s,]+/g;
  const choices = listed?.match(quoted);
  // With one choice, the argument can still be added, removed or unknown.
  if (choices) return choices.length === 1 ? [...choices, ...choices] : choices;
  // azurerm shows an id of the form that it expects.
  const id = /^> (\/\S+)$/m.exec(text)?.[1];
  return id ? [id, `${id}2`] : forms.find(([pattern]) => pattern.test(text))?.[1];
}

function numbersFor(text: string): number[] | undefined {
  const listed = /one of:? \[(.*?)\]/.exec(text)?.[1]?.match(/\d+/g)?.map(Number);
  if (listed && listed.length > 1) return listed;
  const least = /(?:range \(|between |at least \(?)(-?\d+)/.exec(text)?.[1];
  const most = /(?:\d - | and |at most \(?)(\d+)/.exec(text)?.[1];
  if (least === undefined && most === undefined) return undefined;
  const low = Math.max(1, Number(least ?? 1));
  return low === Number(most) ? [low, 0] : [low, Math.min(low * 2, Number(most ?? Infinity))];
}

function valuesFor(type: ValueType, text: string): Json[] | undefined {
  if (type === 'string') return stringsFor(text);
  if (type === 'number') return numbersFor(text);
  if (typeof type === 'string' || type[0] === 'object' || type[0] === 'map') return undefined;
  return valuesFor(type[1], text)?.map((value) => [value]);
}

/** Inside a set, a complaint's path stops short, and only its text names the argument. */
function isAbout({ path, text }: Complaint, name: string): boolean {
  const at = path.filter((step) => typeof step === 'string').join('.');
  const leaf = name.slice(name.lastIndexOf('.'));
  return at === name || (name.startsWith(`${at}.`) && new RegExp(`\\${leaf}\\b`).test(text));
}

/** Two values or more for an argument: those that the provider's complaints ask for, or else made-up ones. */
export function validSamples(name: string, type: ValueType, complaints: Complaint[]): Json[] {
  const asked = complaints
    .filter((complaint) => isAbout(complaint, name))
    .map(({ text }) => valuesFor(type, text))
    .find(Boolean);
  if (asked) return asked;
  if (/(^|_)engine_version$/.test(name) && type === 'string') return ['7.0', '7.1'];
  if (name === 'region' && type === 'string') return ['us-west-2', 'eu-west-1'];
  return [sampleOf(type, 0), sampleOf(type, 1)];
}
