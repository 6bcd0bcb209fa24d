import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { routes } from '../contract';
import { packageRoot } from '../paths';
import { asWorkshop } from './testing/classroom';
import { sharedTestServer } from './testing/test-server';

const server = sharedTestServer(asWorkshop);
const inTable = Object.keys(routes).sort();

it('serves each route of the table once, and no other', () => {
  const served = server.context.api.stack.flatMap(({ route }) =>
    route ? `${route.stack[0].method.toUpperCase()} ${route.path}` : [],
  );
  expect(served.sort()).toEqual(inTable);
});

it('describes each route of the table in docs/api.md, and no other', () => {
  const page = readFileSync(path.join(packageRoot, 'docs', 'api.md'), 'utf8');
  const described = [...page.matchAll(/^\| `([A-Z]+ \/[^`]*)`/gm)].map(([, key]) => key);
  expect(described.sort()).toEqual(inTable);
});
