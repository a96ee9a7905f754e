import { readdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../core/text.js';
import { isUnder, SKILL_FILE } from '../../target/layout.js';
import type { Skill } from '../../target/skill.js';
import { type Plugin, pluginHolding } from '../../target/skill-files.js';
import type { SlashCommand } from '../../target/target.js';
import type { Preparation } from './coding-agent.js';
import { asFileName, commandOf } from './home.js';
import { commandFileOf } from './withheld-files.js';

const SKILLS = '.claude/skills';
const PLUGIN = '.claude/plugin';
/** What Claude Code would load from a plugin's folder, beside the target. */
const COMPONENTS = /^(\..*|skills|commands|agents|hooks|settings\.json)$/;

/** The rest of its folder is linked, for the scripts that its skills reach through the plugin's root. */
async function installPlugin({ home, root }: Preparation, { name, folder }: Plugin): Promise<void> {
  await home.write(`${PLUGIN}/.claude-plugin/plugin.json`, JSON.stringify({ name }));
  for (const entry of await readdir(join(root, folder)).catch(() => [])) {
    if (!COMPONENTS.test(entry)) await symlink(join(root, folder, entry), home.pathOf(`${PLUGIN}/${entry}`));
  }
}

/** The command's text, with its mentions of the skill led to where that is installed. */
async function commandText(
  { request, home }: Preparation,
  command: SlashCommand,
  file: string,
): Promise<string> {
  const { revision, skills } = request.target;
  const text = decodeText((await revision.read(file)) ?? Buffer.alloc(0));
  if (!skills) return text;
  const installed = home.pathOf(`${SKILLS}/${asFileName(skills.own.name)}/${SKILL_FILE}`);
  return command.references
    .filter(({ realPath }) => realPath === skills.own.realPath)
    .reduce((rest, { mention }) => rest.replaceAll(`@${mention}`, () => `@${installed}`), text);
}

/** Installs the target in the home. Gives the arguments that load it, and the name that invokes it. */
export async function installForClaude(preparation: Preparation): Promise<{ args: string[]; entry: string }> {
  const { request, home, system } = preparation;
  const { target, settings, control } = request;
  const command = commandOf(request);
  const commandFile = command && commandFileOf(target);
  const plugin = await pluginHolding(target.revision, commandFile ?? target.label);
  // A skill would shadow a command of its own name, so a wrapper is always a plugin's.
  const isWrapper = command !== undefined && target.type !== 'command';
  const isPlugin = settings.surface === 'plugin' || isWrapper || Boolean(command && plugin.manifest);
  const args = isPlugin ? ['--plugin-dir', home.pathOf(PLUGIN)] : [];
  if (isPlugin) await installPlugin(preparation, plugin);

  const isInPlugin = (skill: Skill): boolean =>
    settings.surface === 'plugin' && target.skills !== undefined && isUnder(plugin.folder, skill.path);
  await home.installSkills((skill) => (isInPlugin(skill) ? `${PLUGIN}/skills` : SKILLS));
  if (command && commandFile && !control) {
    const path = `${isPlugin ? PLUGIN : '.claude'}/commands/${command.name}.md`;
    await home.write(path, await commandText(preparation, command, commandFile));
  }
  if (target.agent && !control) {
    await home.copyFile(target.label, `.claude/agents/${asFileName(target.name)}.md`);
    args.push('--agent', target.name);
  } else if (system !== '') {
    args.push('--append-system-prompt-file', await home.write('.claude/system-prompt.md', system));
  }
  return { args, entry: `${isPlugin ? `${plugin.name}:` : ''}${command?.name ?? target.name}` };
}
