/** What to ask before a move that the engine's previews show to waste something. */
import { list, plain, t } from '$shell/i18n';
import type { Context, Previews } from '../types';
import { reasonText } from './log';
import { counted } from './names';
import { moveWords } from './plan';

export interface Warning {
  title: string;
  text: string;
  action: string;
}

/** The best of each sort of action, best first. */
function scoringText({ scoring }: NonNullable<Previews['pass']>, context: Context): string[] {
  const ranked = scoring.toSorted((a, b) => b.points - a.points);
  const verbs = ranked.map(({ move }) => move.split(' ')[0]);
  const ways = ranked
    .filter((_, index) => verbs.indexOf(verbs[index]) === index)
    .map(({ move, points }) =>
      t('arnak.warn.way', {
        deed: moveWords(move, null, context),
        points: counted('points', points),
      }),
    );
  return ways.length ? [t('arnak.warn.scoring', { ways: list(ways, 'disjunction') })] : [];
}

function passWarning(pass: NonNullable<Previews['pass']>, legal: string[], context: Context) {
  const { fear, archaeologists, cards } = pass;
  const assistants = legal.filter((move) => move.startsWith('assistant ')).length;
  const unused = Object.entries({ fear, archaeologists, cards, assistants })
    .filter(([, n]) => n > 0)
    .map(([kind, n]) => t(`arnak.pass.${kind}`, { n }));
  const text = [...scoringText(pass, context), ...unused].join(' ');
  return text ? { title: t('arnak.pass.title'), text, action: t('arnak.pass.anyway') } : null;
}

export function warningFor(
  move: string,
  previews: Previews,
  legal: Iterable<string>,
  context: Context,
): Warning | null {
  if (move === 'pass' || move === 'choose pass')
    return previews.pass ? passWarning(previews.pass, [...legal], context) : null;
  const futile = previews[move as `${string} ${string}`]?.futile;
  if (!futile) return null;
  const [verb] = move.split(' ');
  const reason = plain(reasonText(futile) ?? t(`arnak.reason.${futile.code}`, { row: futile.row }));
  return {
    title: t('arnak.warn.futile-title', { verb }),
    text: t('arnak.warn.futile', { reason }),
    action: t('arnak.warn.anyway'),
  };
}
