import { useState } from 'react';

export type Theme = 'light' | 'dark';

/** The system's theme, until the judge picks one. */
function savedTheme(): Theme {
  const saved = localStorage.getItem('theme');
  if (saved === 'light' || saved === 'dark') return saved;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

export function applySavedTheme(): void {
  document.documentElement.dataset.theme = savedTheme();
}

export function useTheme(): [Theme, (theme: Theme) => void] {
  const [theme, setTheme] = useState(savedTheme);
  const choose = (chosen: Theme): void => {
    localStorage.setItem('theme', chosen);
    applySavedTheme();
    setTheme(chosen);
  };
  return [theme, choose];
}
