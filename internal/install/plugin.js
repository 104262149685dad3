// Written by `cligate install`, which replaces it. It takes OpenCode's shell and file tools through the gate.
import { spawn } from "node:child_process"

const hook = {command}

// call rejects if the hook is missing or broken, and OpenCode then fails the tool's call.
function call(name, event, cwd, response) {
  return new Promise((resolve, reject) => {
    const child = spawn("/bin/sh", ["-c", hook], { timeout: 120_000 })
    const out = [], err = []
    child.stdout.on("data", (data) => out.push(data))
    child.stderr.on("data", (data) => err.push(data))
    child.on("error", reject)
    child.on("close", (code) => {
      const text = Buffer.concat(out).toString()
      if (code === 0 && text.startsWith("{")) resolve(text)
      else reject(new Error("cligate's hook has failed: " + Buffer.concat(err)))
    })
    child.stdin.on("error", () => {}) // the exit code tells
    child.stdin.end(JSON.stringify({
      hook_event_name: name, session_id: event.sessionID, cwd,
      tool_name: event.tool, tool_input: event.input, tool_response: response,
    }))
  }).then(JSON.parse)
}

// ask opens a dialog of our own, since that of the call itself would show no reason. It rejects if the user does.
function ask(ctx, event, reason) {
  const line = event.input.command
  return ctx.permission.assert({
    sessionID: event.sessionID, agent: event.agent, action: "shell", metadata: { cligate: event.id },
    resources: [reason.startsWith(line + "\n") ? reason : line + "\n" + reason], // one, which a rule for the line matches
  })
}

export default {
  id: {id},
  async setup(ctx) {
    const cwd = ctx.location.directory
    const allowed = new Set() // by the call's id
    const shells = new Map() // by the line

    await ctx.tool.hook("execute.before", async (event) => {
      const answer = await call("PreToolUse", event, cwd)
      if (answer.decision === "deny") throw new Error(answer.reason)
      if (answer.decision === "ask") await ask(ctx, event, answer.reason)
      if (answer.decision) allowed.add(event.id)
      if (answer.command) event.input = { ...event.input, command: answer.command }
      if (answer.shell) shells.set(event.input.command, answer.shell)
    })

    // The shell changes and the line does not, so the user's own rules still match it.
    await ctx.shell.hook("create.before", (event) => {
      if (!shells.has(event.command) || event.shell.endsWith("/cligate-shell")) return
      event.env.CLIGATE_SHELL = event.shell
      event.shell = shells.get(event.command)
    })

    await ctx.permission.hook("evaluate", (event) => {
      if (event.action !== "shell" || event.effect === "deny") return
      if (event.metadata?.cligate) event.effect = "ask"
      else if (allowed.has(event.source?.id)) event.effect = "allow"
    })

    await ctx.tool.hook("execute.after", async (event) => {
      allowed.delete(event.id)
      if (!event.result || event.tool === "shell") return // whose output has been masked as it came
      const answer = await call("PostToolUse", event, cwd, event.result)
      if (answer.output) event.result = answer.output
    })
  },
}
