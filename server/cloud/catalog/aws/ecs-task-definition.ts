import { resource } from '../../definition';
import { filterEntries, listOf, mapOf, text, type Value } from '../../values';
import { parsedJson, sameJson, validJson } from '../rules';
import { isEmptyBlock, sameAsUnset } from '../same-value';
import { arn } from './account';

/** The provider compares containers as ECS would store them: essential, and with sorted variables. */
function withDefaults(definitions: Value): string {
  const containers = listOf(parsedJson(text(definitions))).map((container) => {
    const written = filterEntries(mapOf(container), (_, value) => value !== null);
    const environment = listOf(written.environment).toSorted((a, b) =>
      text(mapOf(a).name).localeCompare(text(mapOf(b).name)),
    );
    return { essential: true, ...written, environment };
  });
  return containers.length > 0 ? JSON.stringify(containers) : '';
}

export const ecsTaskDefinition = resource('aws_ecs_task_definition', {
  id: (values) => text(values.family),
  nameFrom: 'family',
  // Every revision of a family has the same id.
  foundBy: ['arn'],
  importIds: (values) => [text(values.arn)],
  computed({ family }, context) {
    const earlier = [
      ...context.all('aws_ecs_task_definition'),
      ...context.destroyed('aws_ecs_task_definition'),
    ];
    const revision = earlier.filter(({ id }) => id === family).length + 1;
    const base = arn('ecs', context, `task-definition/${text(family)}`);
    return { revision, arn: `${base}:${revision}`, arn_without_revision: base };
  },
  abandons: (values) => values.skip_destroy === true,
  stateOnly: ['skip_destroy', 'track_latest'],
  validate: { container_definitions: validJson },
  clearedWhenUnset: ['volume.configure_at_launch', 'volume.docker_volume_configuration.driver'],
  suppress: {
    container_definitions: (change) =>
      sameJson({ ...change, before: withDefaults(change.before), after: withDefaults(change.after) }),
    'volume.docker_volume_configuration.scope': sameAsUnset('task'),
    'volume.efs_volume_configuration.authorization_config': ({ before, after }) =>
      isEmptyBlock(before) && isEmptyBlock(after),
  },
});
