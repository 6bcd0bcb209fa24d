import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { outlineFiles } from '../../plan/node';
import { download, newestMeeting } from '../../toolchain';

// Terraform's module registry protocol.

const service = 'modules.v1';
const longestReply = 16 * 2 ** 20;

const discoverySchema = z.object({ [service]: z.string() });
const versionsSchema = z.object({
  modules: z.array(z.object({ versions: z.array(z.object({ version: z.string() })) })),
});
/** OpenTofu's registry puts the address in the body. */
const locationSchema = z.object({ location: z.string() });

/** Where the user's own Terraform settings send a host's modules, as for a company's mirror. */
async function configuredService(host: string): Promise<string | undefined> {
  const usual =
    process.platform === 'win32'
      ? path.join(process.env.APPDATA ?? '', 'terraform.rc')
      : path.join(homedir(), '.terraformrc');
  const content = await readFile(process.env.TF_CLI_CONFIG_FILE || usual).catch(() => undefined);
  const [settings] = content ? await outlineFiles([['terraformrc', content]]) : [];
  return settings?.hosts.find(({ name }) => name.toLowerCase() === host)?.modules;
}

/** The newest version that meets the constraints, and the source address of its package. */
export async function locateInRegistry(
  { host, name }: { host: string; name: string },
  constraints: string | undefined,
  signal: AbortSignal,
): Promise<{ version: string; location: string }> {
  const token = process.env[`TF_TOKEN_${host.replaceAll('-', '__').replaceAll('.', '_')}`];
  const options = {
    signal,
    mostBytes: longestReply,
    headers: token ? { authorization: `Bearer ${token}` } : undefined,
  };
  const ask = async <T>(url: URL, schema: z.ZodType<T>): Promise<T> =>
    schema.parse(JSON.parse((await download(url.href, options)).bytes.toString()));

  const discovery = new URL(`https://${host}/.well-known/terraform.json`);
  const served = (await configuredService(host)) ?? (await ask(discovery, discoverySchema))[service];
  const base = new URL(`${served.replace(/\/$/, '')}/${name}/`, discovery);
  const { modules } = await ask(new URL('versions', base), versionsSchema);
  const version = newestMeeting(
    modules.flatMap(({ versions }) => versions.map((one) => one.version)),
    constraints,
  );
  if (version === undefined) throw new Error(`${host} has no such version`);

  const url = new URL(`${encodeURIComponent(version)}/download`, base);
  const { headers, bytes } = await download(url.href, options);
  const location =
    headers.get('x-terraform-get') ?? locationSchema.parse(JSON.parse(bytes.toString())).location;
  return {
    version: version.replace(/^v/, ''),
    location: /^\.{0,2}\//.test(location) ? new URL(location, url).href : location,
  };
}
