import { isDeepStrictEqual } from 'node:util';
import { hideSensitive, type Pack, plainAttributes } from '../cloud';
import {
  type Cloud,
  type CloudChange,
  type CloudEditRequest,
  isJsonObject,
  type Json,
  UserError,
} from '../contract';
import { contextOf, packsServing, providersShown, type Snapshot } from '../engine';

/** The provider version that answers for the edited type in this workspace. It may be one that the user added. */
export async function packToEdit(snapshot: Snapshot, request: CloudEditRequest): Promise<Pack | undefined> {
  const type =
    'uid' in request ? snapshot.cloud.objects.find(({ uid }) => uid === request.uid)?.type : request.type;
  const served = await providersShown(snapshot.files, contextOf(snapshot).root, snapshot.cloud);
  return packsServing(served, 'resource', type ?? '').at(-1);
}

/** What a person did in the Cloud tab, as a change to the cloud and a line for the history. */
export function describeEdit(
  cloud: Cloud,
  request: CloudEditRequest,
  pack?: Pack,
): { change: CloudChange; label: string } {
  if (request.action === 'fail-next-create') {
    const { type, partial } = request;
    const label = `Set the next create${type ? ` of ${type}` : ''} to fail${partial ? ' part way' : ''}`;
    return { change: { fail_next_create: { type, partial } }, label };
  }
  const object = cloud.objects.find(({ uid }) => uid === request.uid);
  if (!object) throw new UserError('That object is not in the cloud any more.', 'not-found');
  // An id is unique only within a region, so the object is picked out by everything about it.
  const selector = { type: object.type, where: object.attributes };
  const name = `${object.type} ${object.name}`;
  if (request.action === 'delete') return { change: { delete: selector }, label: `Deleted ${name} by hand` };

  const shown = hideSensitive(object, pack).attributes;
  const changed = Object.entries(request.set).filter(([key, value]) => !isDeepStrictEqual(value, shown[key]));
  if (changed.length === 0) throw new UserError('Those are the values that it has already.');
  const actual = plainAttributes(object, pack);
  const set = Object.fromEntries(
    changed.map(([key, value]) => [key, exactly(value, shown[key], actual[key])]),
  );
  return {
    change: { update: selector, set },
    label: `Changed ${Object.keys(set).join(', ')} on ${name} by hand`,
  };
}

/** The cloud merges maps, so a dropped key must be named. A mask that was left alone keeps its secret. */
function exactly(wanted: Json, shown: Json | undefined, actual: Json | undefined): Json {
  if (isDeepStrictEqual(wanted, shown)) return actual ?? null;
  if (Array.isArray(wanted) && Array.isArray(shown) && Array.isArray(actual)) {
    return wanted.map((item, index) => exactly(item, shown[index], actual[index]));
  }
  if (!isJsonObject(wanted) || !isJsonObject(shown) || !isJsonObject(actual)) return wanted;
  return Object.fromEntries(
    Object.keys({ ...actual, ...wanted }).map((key) => [
      key,
      exactly(wanted[key] ?? null, shown[key], actual[key]),
    ]),
  );
}
