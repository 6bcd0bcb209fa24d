import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { renderPage } from '../testing/render';
import { stub } from '../testing/server';
import { EffectsTable } from './effects-table';
import { TypeSearch } from './type-search';

it.each(['S3 bucket', 'resource "aws_s3_bucket" "logs" {', 'module.a.aws_s3_bucket.logs'])(
  'finds a type from %s',
  async (text) => {
    stub('get', '/replaces', { types: ['aws_s3_bucket_policy', 'aws_s3_bucket', 'aws_vpc'] });
    const { user } = renderPage(<TypeSearch suggests={false} />);
    await user.click(screen.getByRole('searchbox'));
    await user.paste(text);
    expect((await screen.findAllByRole('link')).map((link) => link.textContent)).toEqual([
      'aws_s3_bucket',
      'aws_s3_bucket_policy',
    ]);
  },
);

it('keeps a guess apart from an answer, and among what may replace', async () => {
  const row = (name, replaces, confirmed) => ({ name, isBlock: false, effects: [{ replaces, confirmed }] });
  const view = {
    type: 'aws_thing',
    versions: [{ provider: 'aws', version: '6.0.0', tier: 'unconfirmed' }],
    arguments: [row('name', 'always', true), row('size', 'never', false), row('tags', 'never', true)],
    omitted: 0,
  };
  const { user } = renderPage(<EffectsTable view={view} />);
  await user.click(screen.getByLabelText('Only what may replace'));
  const [, name, size, ...rest] = screen.getAllByRole('row');
  expect(within(name).queryByText(/guess/)).toBeNull();
  expect(size).toHaveTextContent('guess: update');
  expect(rest).toEqual([]);
});
