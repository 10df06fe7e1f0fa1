import type { GameContext } from '../../game';
import type { LoadedGame } from '../../games';
import { hasMessage, rich, t, type RichText, type Values } from '../../i18n';

/** Why the engine holds a move back. */
export function reasonText(
  game: LoadedGame,
  given: Record<string, unknown>,
  context: GameContext<unknown>,
): RichText {
  const reason = given as { code: string };
  if (hasMessage(`reason.${reason.code}`)) return t(`reason.${reason.code}`);
  return (
    game.module.reasonText?.(reason, context) ??
    rich(`${game.name}.reason.${reason.code}`, reason as Values)
  );
}
