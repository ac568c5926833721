import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** An SMTP server on loopback that wants a password and keeps what it gets. Set `refuse` to a code to have it refuse. */
export async function mailbox(options = {}, closeWith = onTestFinished) {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === "p@ss/word" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo: (_address, _session, done) =>
      done(self.refuse ? Object.assign(new Error("No"), { responseCode: self.refuse }) : null),
    async onData(stream, { envelope }, done) {
      const raw = (await buffer(stream)).toString();
      const mail = await PostalMime.parse(raw);
      const header = (name) => mail.headers.find(({ key }) => key === name)?.value;
      const links = mail.text.match(/https?:\/\/\S+/g);
      mails.push({ ...mail, raw, header, links, rcpt: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
    ...options,
  });
  // A sender that is cut short resets its connection.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  closeWith(() => new Promise((closed) => server.close(closed)));
  const smtpUrl = `smtp://turnlog:p%40ss%2Fword@127.0.0.1:${server.server.address().port}`;
  const self = {
    mails,
    refuse: 0,
    settings: { smtpUrl, from: "Turnlog <games@example.org>", publicUrl: "http://localhost" },
  };
  return self;
}
