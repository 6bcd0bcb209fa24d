import { runInNewContext } from 'node:vm';
import type { JsonObject } from '../../../../contract';
import { dataSource, NotFound, PlanError } from '../../../definition';
import { isBlank, listOf, text } from '../../../values';
import { passesFilters } from '../filters';
import { account } from '../account';

/** The pattern is the user's, and JavaScript's matcher can backtrack for ever where Go's cannot. */
function namedLike(images: JsonObject[], pattern: string): JsonObject[] {
  try {
    const code = '[...images].filter((image) => new RegExp(pattern).test(image.name))';
    return [...(runInNewContext(code, { images, pattern }, { timeout: 1000 }) as JsonObject[])];
  } catch {
    throw new PlanError('name_regex is not a valid regular expression, or takes too long to match.');
  }
}

export const amiLookup = dataSource('aws_ami', (config, { all }) => {
  const owners = listOf(config.owners).map((owner) => (owner === 'self' ? account : owner));
  const candidates = all('aws_ami')
    .map(({ attributes }) => attributes)
    .filter(
      (image) =>
        passesFilters(image, config) &&
        (isBlank(owners) ||
          owners.some((owner) => owner === image.owner_id || owner === image.image_owner_alias)),
    );
  const images = config.name_regex ? namedLike(candidates, text(config.name_regex)) : candidates;
  const [newest] = images.sort((a, b) => text(b.creation_date).localeCompare(text(a.creation_date)));
  if (!newest)
    throw new NotFound('No image matches. The sandbox has Amazon Linux, Ubuntu and Debian images.', {
      architecture: /arm64|aarch64/.test(JSON.stringify(config)) ? 'arm64' : 'x86_64',
      root_device_name: '/dev/xvda',
      root_device_type: 'ebs',
    });
  if (images.length > 1 && !config.most_recent) {
    throw new PlanError(`${images.length} images match. Narrow the search, or set most_recent = true.`);
  }
  return newest;
});
