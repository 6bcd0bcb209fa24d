import path from 'node:path';
import type { Fix, PlanView, RunContext, SourceLocation } from '../../contract';
import type { ExplainOptions } from '../explain';
import { explainPlanJson } from './pool';

/** Explains a plan that was made in one folder of `files`. Every path, given or returned, is from the top of them. */
export async function explainInFolder(
  planJson: string,
  files: ReadonlyMap<string, Uint8Array>,
  { root, varFiles }: Pick<RunContext, 'root' | 'varFiles'>,
  options?: ExplainOptions,
): Promise<PlanView> {
  const fromRoot = (name: string): string => (root ? path.posix.relative(`/${root}`, `/${name}`) : name);
  const view = await explainPlanJson(
    planJson,
    [...files].map(([name, content]) => [fromRoot(name), content]),
    options,
    varFiles.map((name) => [fromRoot(name), files.get(name) ?? new Uint8Array()]),
  );
  return root ? renameFiles(view, (name) => path.posix.join(root, name)) : view;
}

/** The same view, with another name for each file that it points at or edits. */
function renameFiles(view: PlanView, rename: (file: string) => string): PlanView {
  function located<Item extends { location?: SourceLocation }>(item: Item): Item {
    const { location } = item;
    return location ? { ...item, location: { ...location, file: rename(location.file) } } : item;
  }
  function edited(fix: Fix): Fix {
    return { ...fix, edits: fix.edits?.map((edit) => ({ ...edit, file: rename(edit.file) })) };
  }
  return {
    ...view,
    losses: view.losses.map((loss) => ({
      ...located(loss),
      chain: loss.chain.map(located),
      fixes: loss.fixes.map(edited),
    })),
    changes: view.changes.map(located),
    drift: view.drift.map(located),
    graph: { ...view.graph, nodes: view.graph.nodes.map(located) },
  };
}
