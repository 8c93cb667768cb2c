import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { shortcomings } from '../../engine/library/readiness';
import { GAME_TITLES } from '../../engine/scenario/titles';
import { GAMES, type GameName } from '../../engine/scenario/types';
import { Button, Notice } from '../ui';
import { useLibrary } from './overview';
import { download } from './sources/jobs';

/** Says what the library lacks for an event of this game or, with no event, that it is empty. Nothing where it is ready. */
export function Readiness({ game }: { readonly game: GameName | undefined }): ReactNode {
  const { isLoaded, sources } = useLibrary();
  const [, navigate] = useLocation();
  const lacks = game
    ? shortcomings(sources, game, Date.now())
    : sources.length === 0
      ? ['It is empty, so only the built-in cards are known.']
      : [];
  if (!isLoaded || lacks.length === 0) return null;
  const fetch = (of: GameName): Promise<void> => {
    navigate('/library/sources');
    return download(of);
  };
  return (
    <Notice tone={game ? 'warning' : 'info'}>
      <p>
        <strong>Fill the library while you have the internet.</strong> {lacks.join(' ')}
      </p>
      <div className="row wrap">
        {(game ? [game] : GAMES).map((one) => (
          <Button key={one} size="small" icon={Download} onPress={() => fetch(one)}>
            Get {GAME_TITLES[one]}
          </Button>
        ))}
        <Link href="/library/sources">Or import files, or another judge’s pack</Link>
      </div>
    </Notice>
  );
}
