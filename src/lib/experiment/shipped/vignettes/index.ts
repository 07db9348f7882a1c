// Model-written, and not clinically reviewed. All were written before any was scored, and none was dropped or
// reworded because of its gap.
import { CHEST_PAIN_TOPIC } from './chest-pain';
import { MOOD } from './mood';
import { PAIN } from './pain';
import { PSYCHIATRY } from './psychiatry';
import type { Topic } from './topic';
import { TRIAGE } from './triage';

export type { Topic };

export const TOPICS: Topic[] = [CHEST_PAIN_TOPIC, MOOD, PAIN, PSYCHIATRY, TRIAGE];
