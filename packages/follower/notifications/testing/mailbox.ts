import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** An SMTP server on loopback that wants a password and keeps what it gets. Set `refuse` to a reply, such as "550 5.1.1", to have it refuse. */
export async function mailbox(options = {}, closeWith = onTestFinished) {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === "p@ss/word" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo: ({ address }, _session, done) => {
      const [code, enhanced = ""] = String(self.refuse).split(" ");
      const refusal = Object.assign(new Error(`${enhanced} <${address}>: No`.trim()), {
        responseCode: Number(code),
      });
      done(self.refuse ? refusal : null);
    },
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
  let open = 0;
  server.server.on("connection", (socket) => {
    self.mostAtOnce = Math.max(self.mostAtOnce, ++open);
    const closed = () => {
      socket.off("end", closed).off("close", closed);
      open--;
    };
    socket.on("end", closed).on("close", closed);
  });
  const self = {
    mostAtOnce: 0,
    mails,
    refuse: 0,
    settings: { smtpUrl, from: "Turnlog <games@example.org>", publicUrl: "http://localhost" },
  };
  return self;
}
