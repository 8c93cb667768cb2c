/** Invented rules, laid out as the real documents are. */

export const CORE_RULES: string = `Riftbound Core Rules
Last Updated: 2026-10-09
000. Harbour Rules
001. Gulls land wherever they please, and no keeper of any harbour may hinder them. See rule
101. Tides for more information.
100. The Sea
101. Tides
101.1. The tide turns twice a day.
101.1.a. 1. It comes in.
Example: A boat on the sand floats.
101.2 A spring tide runs higher.
`;

export function comprehensiveRules(date = 'April 17, 2026'): string {
  return `Magic: The Gathering Comprehensive Rules

These rules are effective as of ${date}.

Contents

1. Harbours
100. General
101. Tides
Glossary
Credits

1. Harbours

100. General

100.1. A harbour shelters boats. See rule 101.1a.

101. Tides

101.1. The tide turns twice a day.

101.1a A spring tide runs higher than a neap tide.
Example: A boat on the sand floats.

Glossary

Neap
A weak tide. See rule 101, “Tides”

Slack Water
1. The pause between two tides.
2. A dull afternoon.

Credits

Invented for a test.
`;
}

export function policyGuide(title: string): string {
  return `1
${title}
Effective September 23, 2024
Introduction ........................................ 2
1. Moorings ......................................... 2
1.1. Knots .......................................... 2
2. Errors ........................................... 2
2.1. Harbour Error — Loose Boat ..................... 3
Appendix A — Tide Tables ............................ 3
2
Introduction
This guide is for harbour keepers.
1. Moorings
1.1. Knots
Tie up in this order:
1. Bow line
2. Stern line
A keeper who finds that a line has been tied badly ties it again before the
3
next tide.
2. Errors
Errors are rare.
2.1. Harbour Error — Loose Boat Warning
Definition
A boat drifts.
Appendix A — Tide Tables
High water is at noon.
`;
}
