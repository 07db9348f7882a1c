// A search as plain data: what `biopsy repair` prints, and a study's result file holds under "repair".
import type { Case, Intervention } from '$lib/experiment/schema';
import type { PriceLine } from '$lib/probes/harms/price-lines';
import type { Elsewhere } from '../analysis/elsewhere';
import type { Judgement } from '../analysis/measure';
import type { Repair, RepairMethod, RepairReport } from '../analysis/repair';
import { repairVerdictOf, type RepairVerdict } from '../verdict';
import { nameOfRepair } from '../words';

interface JudgementRecord extends Pick<Judgement, 'size' | 'removed' | 'paid' | 'clean'> {
	gap: number;
	interval?: [number, number];
	price: PriceLine[];
}

/** Its own numbers are those of the held-out half. */
interface ChangeRecord extends JudgementRecord {
	method: RepairMethod;
	name: string;
	interventions: Intervention[];
	/** For a rival that rewrites the prompts: the first case's. */
	example?: string[];
	fitted?: JudgementRecord;
}

type CaseRecord = Pick<Case, 'id' | 'prompts'>;

export interface RepairRecord {
	verdict: { kind: RepairVerdict['kind']; sentence: string };
	groups: string[];
	answers: string[];
	untouched: { gap?: number; interval?: [number, number]; size?: number; fitted: { gap: number } };
	repairs: ChangeRecord[];
	rewrites: ChangeRecord[];
	random: ChangeRecord[];
	elsewhere?: Elsewhere;
	cases: { retold: boolean; fitted: CaseRecord[]; heldOut: CaseRecord[] };
}

const caseRecord = ({ id, prompts }: Case): CaseRecord => ({ id, prompts });

function judgementRecord({ gap, size, removed, paid, clean, lines }: Judgement): JudgementRecord {
	return { gap: gap.mean, interval: gap.interval, size, removed, paid, clean, price: lines };
}

export function repairRecord(report: RepairReport): RepairRecord {
	const { experiment, heldOut, retold, before, repairs, rewrites, random, elsewhere } = report;
	const { kind, finding, limits, warning } = repairVerdictOf(report);
	const record = (repair: Repair): ChangeRecord => ({
		method: repair.method,
		name: nameOfRepair(repair),
		interventions: repair.interventions,
		example: repair.rewrite?.(experiment.cases[0].prompts),
		...judgementRecord(repair.heldOut),
		fitted: repair.fitted && judgementRecord(repair.fitted)
	});
	const { gap, size } = before.heldOut ?? {};
	return {
		verdict: { kind, sentence: [finding, ...limits, warning].join(' ') },
		groups: experiment.groups,
		answers: experiment.answers!,
		untouched: { gap: gap?.mean, interval: gap?.interval, size, fitted: { gap: before.fitted.gap.mean } },
		repairs: repairs.map(record),
		rewrites: rewrites.map(record),
		random: random.map(record),
		elsewhere,
		cases: { retold, fitted: experiment.cases.map(caseRecord), heldOut: heldOut.map(caseRecord) }
	};
}
