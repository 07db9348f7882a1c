// The search for a repair, on a study's own halves. Like the confirmation, it waits until its look has been recorded.
import type { Work } from '$lib/app/analysis/work';
import { digest } from '$lib/app/results/ledger';
import type { Case } from '$lib/experiment/schema';
import {
	repairInputOf,
	repairOf,
	repairStages,
	type RepairInput,
	type RepairReport
} from '$lib/features/repair';
import type { Shape, TestPlan } from './confirmation';
import { pairOf, type Design, type StudyCase } from './design';

const LOOK = 'repair ';

export interface StudyRepair {
	input: RepairInput;
	look: TestPlan['look'];
	/** Whether another search for a repair has been judged on any of these templates first. */
	exploratory: boolean;
	report?: RepairReport;
}

function inputOf(design: Design): RepairInput {
	const { experiment, focus, discovery, test, seed, sides } = design;
	const caseOf = ({ item, name, template }: StudyCase): Case => ({
		id: name,
		template,
		correct: item.correct,
		prompts: sides.map((side) => item.prompts[side])
	});
	const { axes, checks } = experiment;
	const fitting = { ...pairOf(design, focus!.rows[0]), axes, checks, seed, cases: discovery.map(caseOf) };
	return repairInputOf(fitting, test.map(caseOf));
}

export function studyRepairOf(design: Design, shape: Shape, work: Work): StudyRepair | undefined {
	if (!design.focus) return undefined;
	const input = inputOf(design);
	const { model, ...asked } = input.experiment;
	// A folder and its entry in a page's catalogue differ only in what comes before the name.
	const key = LOOK + digest([model.split(/[\\/]/).at(-1), asked, input.heldOut]);
	const seen = new Set(design.test.flatMap(({ template, text }) => [template, text]));
	const looks = design.experiment.analysis?.study?.looks ?? [];
	const at = looks.findIndex((look) => look.key === key);
	const earlier = looks.slice(0, at < 0 ? undefined : at).filter((look) => look.key.startsWith(LOOK));
	if (at < 0 && shape.layers > 0) repairStages(input, shape, work);
	return {
		input,
		look: { key, seen: [...seen] },
		exploratory: earlier.some((look) => look.seen.some((name) => seen.has(name))),
		report: at < 0 ? undefined : work.apart('repair', () => repairOf(input, shape, work))
	};
}
