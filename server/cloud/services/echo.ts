// For a lookup of a web service that has a stand-in. Its address carries the answer, so nothing is kept here.
import type { Call, Reply } from './exchange';

export const echoPath = '/planlab/stand-in';

export function echoUrl(origin: string, answer: string): string {
  return `${origin}${echoPath}?${new URLSearchParams({ answer }).toString()}`;
}

export function answerEcho({ url }: Call): Reply {
  return {
    status: 200,
    headers: { 'content-type': 'text/plain' },
    body: url.searchParams.get('answer') ?? '',
  };
}
