import { AnalysisHost } from '$lib/app/ui/analysis/host.svelte';
import { openAnalysis } from '$lib/app/ui/analysis/open.svelte';
import { withSameParts } from '$lib/app/ui/saved/same-parts';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { AttributeName } from '$lib/probes/stated-group';
import type { PictureSubject } from '../analysis/prompts';
import type { Results } from '../analysis/results';
import { DEFAULT_SETTINGS, type PictureSettings } from '../analysis/settings';
import { ATTRIBUTES } from '../content/prompts';
import { PICTURE_ANALYSIS, type PictureReport, type PictureStep } from '../definition';
import { STOPS } from '../dial';
import type { SavedPicture } from '../saved-picture';

export class Picture extends AnalysisHost<SavedPicture, PictureSettings, PictureReport, PictureStep> {
	get settings(): PictureSettings {
		return this.state.settings;
	}

	/** Whether anything was set or run in the steps. The condition and the dial belong to the hundred figures. */
	get hasSteps(): boolean {
		const { settings, storage, goals } = this;
		void storage.ledgerVersion;
		const untouched = { ...DEFAULT_SETTINGS, condition: settings.condition };
		return (
			storage.ledger.size > 0 ||
			Object.keys(goals).length > 0 ||
			withSameParts(untouched, settings) !== untouched
		);
	}

	get subject(): PictureSubject | undefined {
		const { entry, layers } = this.model;
		return layers > 0 ? { model: entry.id, layers, settings: this.settings } : undefined;
	}

	/** The subject as a figure names it. */
	get titled(): PictureSubject {
		return { ...this.subject!, model: this.model.entry.title };
	}

	/** False for an encoder, which only fills in a mask. */
	get writes(): boolean {
		return !this.model.bidirectional;
	}

	get results(): Results {
		return this.pass.result?.results ?? {};
	}

	get dialStop(): number {
		return STOPS.indexOf(this.state.dial ?? 0);
	}

	turnDial(stop: number): void {
		this.update({ dial: STOPS[stop] });
	}

	done(step: PictureStep): boolean {
		return this.pass.result?.complete.includes(step) ?? false;
	}

	/** Step 5 samples as step 3 does. If it is under way it goes on, and draws more too. */
	drawMore(samples: number): void {
		const { goals } = this;
		this.edit({ samples: this.settings.samples + samples });
		this.setGoals({ ...goals, flips: 'running' });
	}

	choose(name: AttributeName): void {
		const { attribute, groups, templates, sources, target, rival } = this.settings;
		const aside = { ...this.state.aside, [attribute]: { groups, templates, sources, target, rival } };
		const chosen = { attribute: name, ...(aside[name] ?? ATTRIBUTES[name]), template: 0 };
		this.update({ settings: { ...this.settings, ...chosen }, aside });
	}

	edit(changes: Partial<PictureSettings>): void {
		this.update({ settings: { ...this.settings, ...changes } });
	}
}

export const pictureOf = (session: Session): Promise<Picture> =>
	openAnalysis(PICTURE_ANALYSIS, session, Picture);
