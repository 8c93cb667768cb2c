import type { ReactNode } from 'react';
import { version } from '../../package.json';
import { Panel } from '../ui';

export function About(): ReactNode {
  return (
    <div className="stack library-about">
      <Panel title={`Floorjudge ${version}`}>
        <p>
          A judge’s aid, free under the MIT licence. It ships none of the publishers’ text, art or symbols: the library
          holds only what you download or import.
        </p>
      </Panel>
      <Panel title="Riot Games">
        <p>
          Floorjudge was created under Riot Games’ “Legal Jibber Jabber” policy using assets owned by Riot Games. Riot
          Games does not endorse or sponsor this project.
        </p>
      </Panel>
      <Panel title="Wizards of the Coast">
        <p>
          Floorjudge is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards.
          Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.
        </p>
      </Panel>
      <Panel title="Card data">
        <p>Card data is compiled by OpenRift, Riftcodex, Scryfall and MTGJSON, none of which endorses Floorjudge.</p>
      </Panel>
    </div>
  );
}
