export { AttachedRuleLink, CitationLink, lookUpCard, RulePicker } from './links';
