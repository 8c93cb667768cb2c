import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CardReading } from '../../../engine/core/result';
import { deckTerms } from '../../../engine/floor/round/decklists';
import { type FaceView, inRulesNotation } from '../../../engine/library/card-view';
import { GAME_TITLES } from '../../../engine/scenario/titles';
import type { CardName, CardPage } from '../../../main/library/channels';
import { ObstacleNote, UnreadWords } from '../../obstacle';
import { useBook } from '../../records/store';
import { Badge, EmptyState, Notice } from '../../ui';
import { useAsk } from '../../use-ask';
import { LargeType } from './large-type';
import { Paragraphs, Scroller, View } from './view';

export function CardView({ game, name }: CardName): ReactNode {
  const { reply: page, error, isPending } = useAsk('library.card', { game, name });
  if (isPending || !page) {
    return (
      <View title={name}>
        {!isPending && (
          <EmptyState
            icon={SearchX}
            title={error ? 'This card could not be opened' : 'This card is not in the library'}
          >
            {error ?? `Download or import ${GAME_TITLES[game]} cards under Rules & cards.`}
          </EmptyState>
        )}
      </View>
    );
  }
  const faces = page.faces.map((face) => <Face key={face.name + face.text} face={face} />);
  const doubts = page.doubts.map((doubt) => (
    <Notice key={doubt} tone="warning">
      {doubt}
    </Notice>
  ));
  return (
    <View
      title={page.name}
      actions={
        faces.length > 0 && (
          <LargeType title={page.name}>
            {faces}
            {doubts}
          </LargeType>
        )
      }
    >
      <Scroller key={page.name}>
        {doubts}
        {faces.length > 0 ? (
          <div className="card-faces">{faces}</div>
        ) : (
          <Notice>This card is built in. Download or import {GAME_TITLES[game]} cards to see its official text.</Notice>
        )}
        <Bans {...page} />
        <Errata {...page} />
        <Rulings {...page} />
        {page.reading && <Reading {...page.reading} />}
      </Scroller>
    </View>
  );
}

function Face({ face }: { readonly face: FaceView }): ReactNode {
  return (
    <article className="card-face">
      <header>
        <h3>{face.name}</h3>
        <span>{face.cost}</span>
      </header>
      <p className="muted">{face.typeLine}</p>
      <Paragraphs text={face.text} />
      {face.stats && <strong>{face.stats}</strong>}
    </article>
  );
}

function Part({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="card-part">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Bans({ name, bans }: CardPage): ReactNode {
  const own = deckTerms(useBook())?.bans.find(({ card }) => card === name);
  const all = own ? [...bans, `${own.isBanned ? 'Banned' : 'Allowed'} at this event by the head judge`] : bans;
  return (
    all.length > 0 && (
      <Part title="Bans">
        <p>{all.join('. ')}.</p>
      </Part>
    )
  );
}

function Errata({ errata, beforeErrata, doubts }: CardPage): ReactNode {
  if (errata.length === 0) return null;
  const announcements = new Set(
    errata.map(({ announcement, date }) => (date ? `${announcement}, ${date}` : announcement)),
  );
  return (
    <Part title="Errata">
      <p>
        {[...announcements].join('; ')}. {doubts.length === 0 && 'The text above is the corrected one.'}
      </p>
      {beforeErrata && (
        <div className="card-old muted">
          <strong className="small">As printed</strong>
          <Paragraphs text={beforeErrata} />
        </div>
      )}
    </Part>
  );
}

function Reading({ by, sentences }: CardReading): ReactNode {
  if (sentences.length === 0) return null;
  return (
    <Part title="How Floorjudge understands it">
      {by === 'built-in' && <p className="muted">From a built-in definition.</p>}
      <ul className="plain-list card-lines">
        {sentences.map(({ text, reading, kinds, obstacle }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a card can repeat a sentence
          <li key={at}>
            <span>
              {reading === null ? (
                <Badge tone="warning">Not understood</Badge>
              ) : (
                <Badge tone="success">{kinds[0] ?? 'read'}</Badge>
              )}
            </span>
            <div>
              {reading === null ? (
                <UnreadWords text={text} obstacle={obstacle} />
              ) : (
                <p className="muted">{inRulesNotation(text)}</p>
              )}
              {reading === null ? <ObstacleNote obstacle={obstacle} /> : <p>{reading}</p>}
            </div>
          </li>
        ))}
      </ul>
    </Part>
  );
}

function Rulings({ rulings }: CardPage): ReactNode {
  if (rulings.length === 0) return null;
  return (
    <Part title="Rulings">
      <ul className="plain-list card-lines">
        {rulings.map(({ date, text, official }) => (
          <li key={date + text}>
            <time className="muted numeric">{date}</time>
            <p>
              {text} {!official && <Badge>Scryfall’s note</Badge>}
            </p>
          </li>
        ))}
      </ul>
    </Part>
  );
}
