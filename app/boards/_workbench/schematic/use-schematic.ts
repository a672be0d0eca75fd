import { useCallback, useEffect, useState } from 'react';
import type { Session } from '@/app/boards/_player/session';
import type { Opening } from '@/circuit/schematic/neighbourhood';
import type { Subject } from '@/circuit/view/pick';
import type { Shown } from './schematic-view';

const PARAMETER = 'part';
const FIRST_DEPTH = 2;

interface Visit {
  subject: Subject;
  openings: Opening[];
}

const placeOf = (subject: Subject | undefined) =>
  subject && ('wire' in subject ? `wire ${subject.wire}` : `part ${subject.component}`);

/** The drawing around the selection, and the way back through earlier ones. It stays when the selection is cleared. */
export function useSchematic(session: Session, selection: Subject | undefined) {
  const [trail, setTrail] = useState<Visit[]>([]);
  const [followed, setFollowed] = useState<Subject>();
  const [depth, setDepth] = useState(FIRST_DEPTH);
  const [shown, setShown] = useState<Shown>();
  const [failure, setFailure] = useState<unknown>();
  const visit = trail.at(-1);
  if (selection !== followed) {
    setFollowed(selection);
    if (selection && placeOf(selection) !== placeOf(visit?.subject))
      setTrail([...trail, { subject: selection, openings: [] }]);
  }

  useEffect(() => {
    let isWanted = true;
    if (visit) {
      const request = { ...visit, depth };
      session.ask('schematic', request).then((drawing) => {
        if (!isWanted) return;
        setShown({ request, drawing });
        setFailure(undefined);
        const address = new URL(location.href);
        address.searchParams.set(PARAMETER, String(drawing.nodes[0]?.part?.address));
        history.replaceState(null, '', address);
      }, setFailure);
    } else {
      const linked = new URLSearchParams(location.search).get(PARAMETER);
      if (linked)
        session
          .ask('findPart', `@${linked}`)
          .then((component) => isWanted && component !== undefined && session.select({ component }));
    }
    return () => {
      isWanted = false;
    };
  }, [session, visit, depth]);

  const open = useCallback(
    (opening: Opening) =>
      setTrail((old) =>
        old.map((each) => (each === old.at(-1) ? { ...each, openings: [...each.openings, opening] } : each)),
      ),
    [],
  );

  return {
    shown,
    failure,
    isAwaited: visit !== undefined,
    depth,
    setDepth(chosen: number) {
      setDepth(chosen);
      if (visit) setTrail(trail.with(-1, { ...visit, openings: [] }));
    },
    open,
    canGoBack: trail.length > 1,
    goBack() {
      if (trail.length < 2) return;
      setTrail(trail.slice(0, -1));
      session.select(trail.at(-2)?.subject);
    },
  };
}
