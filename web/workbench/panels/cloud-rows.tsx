import { Database, GitCompareArrows, Pencil, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CloudItem, DestroyedItem, Json } from '../../../server/contract';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { describeContents } from '../../../server/plan';
import { nameOfState } from '../context/state-name';
import type { CloudAction } from './cloud-dialogs';
import { Disclosure } from '../../ui/disclosure';
import { TierBadge } from '../../ui/tier';
import { releaseOf, tierMeanings } from '../../ui/tier-words';

const destroyers = {
  terraform: 'destroyed by Terraform',
  outside: 'deleted outside Terraform',
  parent: 'destroyed with its parent',
};

const fileFates = {
  edited: 'edited outside Terraform',
  missing: 'its file was deleted',
  rewritten: 'written again by Terraform',
};

function isSet(value: Json): boolean {
  return value !== null && value !== '' && (typeof value !== 'object' || Object.keys(value).length > 0);
}

export function ObjectRow({
  item,
  onAction,
}: {
  item: CloudItem;
  onAction?: (action: CloudAction) => void;
}): ReactElement {
  const summary = (
    <>
      <strong className="truncate">{item.name}</strong>{' '}
      <code className="muted grow truncate">
        {item.address === item.name ? '' : (item.address ?? item.type)}
      </code>{' '}
      {item.contents.length > 0 && (
        <Badge tone="read" icon={Database}>
          {describeContents(item.contents)}
        </Badge>
      )}
      {item.elsewhere && <Badge>in {nameOfState(item.elsewhere)}</Badge>}
      {item.basis && item.basis.tier !== 'modelled' && <TierBadge tier={item.basis.tier} />}
      {item.address === null && <Badge>not in state</Badge>}
      {item.drift.length > 0 && (
        <Badge tone="warning" icon={GitCompareArrows}>
          drifted
        </Badge>
      )}
    </>
  );
  const actions = onAction && (
    <>
      <IconButton
        icon={Pencil}
        label={`Edit ${item.name} by hand`}
        onClick={() => onAction({ kind: 'update', item })}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${item.name} by hand`}
        onClick={() => onAction({ kind: 'delete', item })}
      />
    </>
  );
  return (
    <Disclosure look="panel-item" summary={summary} aside={actions}>
      {item.drift.length > 0 && (
        <table className="table drift-table">
          <thead>
            <tr>
              <th>Drifted</th>
              <th>In state</th>
              <th>In the cloud</th>
            </tr>
          </thead>
          <tbody className="mono">
            {item.drift.map(({ attribute, state, cloud }) => (
              <tr key={attribute}>
                <td>{attribute}</td>
                <td>{JSON.stringify(state)}</td>
                <td>{JSON.stringify(cloud)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="muted">
        <code>{item.type}</code>
        {item.scope && ` in ${item.scope}`}, created {item.createdBy === 'terraform' ? 'by' : 'outside'}{' '}
        Terraform.
      </p>
      {item.basis && (
        <p className="muted">
          The type is {item.basis.tier} in {releaseOf(item.basis)}. {tierMeanings[item.basis.tier]}
        </p>
      )}
      <dl className="attributes mono">
        {Object.entries(item.attributes)
          .filter(([, value]) => isSet(value))
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{typeof value === 'string' ? value.trimEnd() : JSON.stringify(value)}</dd>
            </div>
          ))}
      </dl>
    </Disclosure>
  );
}

export function DestroyedRow({ item }: { item: DestroyedItem }): ReactElement {
  return (
    <li className="panel-item panel-item-toggle destroyed-row" title={item.id}>
      <X className="toned tone-danger" aria-hidden />
      <s className="truncate">{item.name}</s>{' '}
      <code className="grow truncate">{item.address ?? item.type}</code>{' '}
      {item.contents.length > 0 && (
        <Badge tone="danger" icon={Database}>
          lost {describeContents(item.contents)}
        </Badge>
      )}
      {item.address !== null && (
        <Badge tone="warning">still in {item.elsewhere ? nameOfState(item.elsewhere) : 'state'}</Badge>
      )}
      <span>{item.fileFate ? fileFates[item.fileFate] : destroyers[item.destroyedBy]}</span>
    </li>
  );
}
