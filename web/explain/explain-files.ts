import type { PlanView } from '../../server/contract';
import {
  checkPlanSize,
  explainPlan,
  groupBy,
  type Plan,
  readPlan,
  type SourceFiles,
  type Sources,
} from '../../server/plan';

export interface ExplainRequest {
  plan: Blob;
  /** Configuration files by their path in the folder that was chosen. */
  configuration: [path: string, file: Blob][];
}

function relativeTo(root: string[], path: string): string {
  const parts = path.split('/');
  const shared = root.findIndex((part, i) => parts[i] !== part);
  const common = shared < 0 ? root.length : shared;
  return [...root.slice(common).map(() => '..'), ...parts.slice(common)].join('/');
}

/** The chosen folder may be a whole repository. The root module is where the plan's own blocks are declared. */
function rootFolder(plan: Plan, files: [string, string][]): string[] {
  const { resources = [], module_calls = {} } = plan.configuration?.root_module ?? {};
  const headers = new Set([
    ...resources.map(({ type, name }) => `${type} ${name}`),
    ...Object.keys(module_calls),
  ]);
  const folders = [...groupBy(files, ([path]) => path.split('/').slice(0, -1).join('/'))].map(
    ([folder, inside]) => {
      const declared = inside.flatMap(([, text]) => [
        ...text.matchAll(/^\s*(?:resource|data|module) +([^{\n]+)/gm),
      ]);
      const score = declared.filter(([, labels = '']) =>
        headers.has(labels.replaceAll('"', '').trim()),
      ).length;
      return { parts: folder.split('/').filter(Boolean), score };
    },
  );
  return folders.sort((a, b) => b.score - a.score || a.parts.length - b.parts.length)[0]?.parts ?? [];
}

export async function explainFiles(
  request: ExplainRequest,
  parseSources: (files: SourceFiles) => Promise<Sources>,
): Promise<PlanView> {
  checkPlanSize(request.plan.size);
  const plan = readPlan(new Uint8Array(await request.plan.arrayBuffer()));
  if (request.configuration.length === 0) return explainPlan(plan);
  const files = await Promise.all(
    request.configuration.map(async ([path, file]): Promise<[string, string]> => [path, await file.text()]),
  );
  const root = rootFolder(plan, files);
  return explainPlan(
    plan,
    await parseSources(files.map(([path, text]) => [relativeTo(root, path), text] as const)),
  );
}
