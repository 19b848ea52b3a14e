// Starts `stackproof server`, which does all the work.

import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

// The server is silent on those that are no templates.
const documentSelector = [
  { scheme: "file", language: "yaml" },
  { scheme: "file", language: "json" },
  { scheme: "file", pattern: "**/*.template" },
];

let client: LanguageClient | undefined;
// Starts and stops take turns, so that there is never a second server.
let turn = Promise.resolve();

export function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel("stackproof", { log: true });

  async function start(): Promise<void> {
    const command = workspace.getConfiguration("stackproof").get<string>("path") || "stackproof";
    const starting = new LanguageClient(
      "stackproof",
      { command, args: ["server"] },
      { documentSelector, outputChannel },
    );
    try {
      await starting.start();
      client = starting;
    } catch {
      window.showErrorMessage(`Cannot run "${command} server". Install stackproof, or set "stackproof.path".`);
    }
  }

  function restart(): Promise<void> {
    turn = turn.then(stop).then(start, start);
    return turn;
  }

  context.subscriptions.push(
    outputChannel,
    commands.registerCommand("stackproof.restart", restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("stackproof.path") && restart()),
  );
  return restart();
}

export function deactivate(): Promise<void> {
  return turn.then(stop);
}

async function stop(): Promise<void> {
  const stopping = client;
  client = undefined;
  await stopping?.dispose();
}
