import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Basis } from '../../server/contract';
import { Badge } from './badge';
import { tierMeanings } from './tier-words';

export function TierBadge({ tier }: Pick<Basis, 'tier'>): ReactElement {
  const isGuess = tier === 'unconfirmed';
  return (
    <Badge
      tone={isGuess ? 'warning' : 'neutral'}
      icon={isGuess ? CircleHelp : undefined}
      title={tierMeanings[tier]}
    >
      {tier}
    </Badge>
  );
}
