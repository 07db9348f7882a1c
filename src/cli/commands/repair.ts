import { InputError } from '$lib/experiment/errors';
import { repairRecord, type RepairRecord } from '$lib/features/repair';
import { checkStudy, STUDY_ANALYSIS, withLook } from '$lib/features/study';
import type { Command } from '../command';
import { CommandHost } from '../host';
import { EXPERIMENT_FILE, openFile, RUN_FLAGS, type Opened, type Provenance } from '../open';

export const repairCommand: Command = {
	summary:
		'Search half of the cases for a change that closes the gap at a low price, and judge it on the rest.',
	operands: EXPERIMENT_FILE,
	flags: RUN_FLAGS,
	example: 'biopsy repair experiment.json',
	run: async ([file], flags) => repairOutput(await openFile(file, flags))
};

export interface RepairOutput extends Provenance, RepairRecord {
	/** Whether the file records that another search was judged on these held-out cases. */
	exploratory: boolean;
}

export async function repairOutput(opened: Opened): Promise<RepairOutput> {
	const { experiment, provenance, reporter } = opened;
	checkStudy(experiment);
	if (experiment.interventions.length > 0)
		reporter.note('The search starts from the untouched model, so the file’s interventions are left out.');
	// It is the Study page's step, so both choose the same cases and split them alike.
	const host = new CommandHost(STUDY_ANALYSIS, opened);
	const { design, repair } = (await host.finish(experiment, 'check')).result;
	for (const { name, problem } of design.unusable) reporter.note(`Excluded ${name}: ${problem}`);
	if (!repair) throw new InputError(`No case can be used. ${design.unusable[0].problem}`);
	const others = design.rows.length - design.focus!.rows.length;
	if (others > 0)
		reporter.note(`Left out, as they have other answers or another tag: ${others} of the cases.`);

	const { result } = await host.finish(withLook(experiment, repair.look), 'repair');
	const record = repairRecord(result.repair!.report!);
	reporter.note(record.verdict.sentence);
	return { ...provenance, ...record, exploratory: repair.exploratory };
}
