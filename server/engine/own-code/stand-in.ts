import type { Outline } from '../../plan/node';

/** One block of an override file, and what to tell the user about it. */
export interface StandIn {
  address: string;
  text: string;
  reasons: string[];
}

type Lookup = Outline['lookups'][number];

export function block(header: string, lines: (string | undefined)[]): string {
  return `${header} {\n${lines.filter(Boolean).join('\n')}\n}`;
}

/** The data sources of these types, each as Terraform merges it with the override files, which come last. */
export function lookupsOf(outlines: Outline[], types: string[]): (Lookup & { address: string })[] {
  const merged = new Map<string, Lookup>();
  for (const one of outlines.flatMap(({ lookups }) => lookups).filter(({ type }) => types.includes(type))) {
    const address = `data.${one.type}.${one.name}`;
    merged.set(address, { ...one, constants: { ...merged.get(address)?.constants, ...one.constants } });
  }
  return [...merged].map(([address, one]) => ({ ...one, address }));
}
