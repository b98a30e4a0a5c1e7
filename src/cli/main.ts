#!/usr/bin/env node
// The `music-grid` command. This file alone touches the process.
import { MAX_TEXT_LENGTH } from '../engine/board/symbols.js';
import { run } from './run.js';

/** Stops at the engine's limit, so that endless input is refused and not waited for. */
async function readStandardInput(): Promise<string> {
  let text = '';
  if (process.stdin.isTTY) return text;
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk;
    if (text.length > MAX_TEXT_LENGTH) break;
  }
  return text;
}

const { status, output, note } = await run(process.argv.slice(2), readStandardInput);
if (output) console.log(output);
if (note) console.error(`music-grid: ${note}`);
process.exitCode = status;
