import type { Loss, Marker, PlanView } from '../../../server/contract';
import { describeContents, lossMarkers } from '../../../server/plan';
import { actionStyles } from '../../ui/action-badge';
import { editor, MarkerSeverity, Range } from './monaco';

const lossesInHover = 5;

/** Keeps a sentence's `code`, and makes the rest plain text. */
function asMarkdown(sentence: string): string {
  return sentence.replace(/`[^`]+`|[!-/:-@[-`{-~]/g, (match) => (match.length > 1 ? match : `\\${match}`));
}

function describeLoss(loss: Loss): string {
  const { symbol, word } = actionStyles[loss.action];
  const contents = describeContents(loss.contents ?? []);
  return [
    `\`${symbol}\` **${word}** ${asMarkdown(`\`${loss.address}\`${contents ? `, losing ${contents}` : ''}`)}`,
    loss.chain.map((step, index) => `${index + 1}. ${asMarkdown(step.text)}`).join('\n'),
  ].join('\n\n');
}

/** A label at the end of each line that is responsible for a loss, with the chain on hover. */
export function lossDecorations(
  model: editor.ITextModel,
  path: string,
  plan: PlanView,
): editor.IModelDeltaDecoration[] {
  return lossMarkers(plan)
    .filter(({ location }) => location.file === path && location.line <= model.getLineCount())
    .map(({ location: { line }, label, losses }) => {
      const { symbol, tone } =
        actionStyles[losses.some(({ action }) => action === 'replace') ? 'replace' : 'delete'];
      const hidden = losses.length - lossesInHover;
      const hover = [
        ...losses.slice(0, lossesInHover).map(describeLoss),
        ...(hidden > 0 ? [`And ${hidden} more, in the Plan tab.`] : []),
      ];
      return {
        range: new Range(line, 1, line, model.getLineMaxColumn(line)),
        options: {
          isWholeLine: true,
          showIfCollapsed: true,
          className: `loss-line tone-${tone}`,
          linesDecorationsClassName: `loss-edge tone-${tone}`,
          after: {
            content: ` ${symbol} ${label} `,
            inlineClassName: `loss-label tone-${tone}`,
            inlineClassNameAffectsLetterSpacing: true,
            cursorStops: editor.InjectedTextCursorStops.Left,
          },
          hoverMessage: hover.map((value) => ({ value })),
        },
      };
    });
}

export function showMarkers(model: editor.ITextModel, path: string, markers: Marker[]): void {
  const here = markers.flatMap(({ range, severity, summary, detail }): editor.IMarkerData[] =>
    range?.path === path
      ? [
          {
            severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
            message: `${summary}\n${detail}`.trim(),
            startLineNumber: range.startLine,
            startColumn: range.startColumn,
            endLineNumber: range.endLine,
            endColumn: range.endColumn,
          },
        ]
      : [],
  );
  editor.setModelMarkers(model, 'terraform', here);
}
