/** Opens something on first use, and again whenever the key that it was opened under changes. */
export function reopened<Opened>(): (key: string, open: () => Opened) => Opened {
  let last: { key: string; opened: Opened } | undefined;
  return (key, open) => {
    if (last?.key !== key) last = { key, opened: open() };
    return last.opened;
  };
}
