import { addressOf, type Body, renderBlock, renderResource, type Resource, withValue } from './hcl';

/** A small configuration. Every edit gives a new one. */
export class DrillCode {
  constructor(
    private readonly resources: Resource[],
    private readonly blocks: string[] = [],
  ) {}

  get text(): string {
    const blocks = [...this.resources.map(renderResource), ...this.blocks].join('\n\n');
    const provider = renderBlock('provider "azurerm"', { features: {} });
    return blocks.includes('azurerm_') ? `${provider}\n\n${blocks}\n` : `${blocks}\n`;
  }

  set(target: Resource, path: string, value: string | Body): DrillCode {
    return this.change(target, (resource) => [{ ...resource, body: withValue(resource.body, path, value) }]);
  }

  /** References follow the new label, as they would have to. */
  relabel(target: Resource, label: string): DrillCode {
    const [from, to] = [addressOf(target), addressOf({ ...target, label })];
    const { resources } = this.change(target, (resource) => [{ ...resource, label }]);
    const follow = (body: Body): Body =>
      JSON.parse(JSON.stringify(body).replaceAll(`${from}.`, `${to}.`)) as Body;
    return new DrillCode(
      resources.map((resource) => ({ ...resource, body: follow(resource.body) })),
      this.blocks,
    );
  }

  move(from: string, to: string): DrillCode {
    return new DrillCode(this.resources, [...this.blocks, renderBlock('moved', { from, to })]);
  }

  /** Swaps a resource block for a `removed` block. */
  retire(target: Resource, destroy: boolean): DrillCode {
    const block = renderBlock('removed', {
      from: addressOf(target),
      lifecycle: { destroy: String(destroy) },
    });
    return new DrillCode(this.change(target, () => []).resources, [...this.blocks, block]);
  }

  private change(target: Resource, edit: (resource: Resource) => Resource[]): DrillCode {
    const address = addressOf(target);
    return new DrillCode(
      this.resources.flatMap((resource) => (addressOf(resource) === address ? edit(resource) : [resource])),
      this.blocks,
    );
  }
}
