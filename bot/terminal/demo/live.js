// Appended to simcord's script. Countdowns run, a new message scrolls into view, and a tap at the
// channel's foot stays there. simcord loses the foot, because a redrawn message is short until its
// picture has loaded.
setInterval(() => {
  const words = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    if (!/^in |ago$|^now$|^tomorrow$/.test(time.textContent)) continue;
    const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
    const [unit, size] = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]
      .find(([, size]) => size === 1 || Math.abs(seconds) >= size);
    time.textContent = words.format(Math.round(seconds / size), unit);
  }
}, 500);
const channel = document.getElementById("channel-timeline");
let wasTappedAtFoot = false;
channel.addEventListener("click", () => {
  wasTappedAtFoot = channel.scrollHeight - channel.scrollTop - channel.clientHeight <= 1;
}, true);
for (const kind of ["wheel", "pointerdown", "keydown"])
  addEventListener(kind, () => { wasTappedAtFoot = false; }, true);
channel.addEventListener("load", () => {
  if (!wasTappedAtFoot) return;
  channel.scrollTop = channel.scrollHeight;
  channel.dispatchEvent(new Event("scroll"));  // Before simcord restores the place that it noted.
}, true);
let newest = null;
new MutationObserver(([{ target }]) => {
  const last = target.lastElementChild, id = last?.dataset.messageId;
  if (newest && id > newest) requestAnimationFrame(() => last.scrollIntoView({ block: "nearest" }));
  if (id && !(id < newest)) newest = id;
}).observe(document.getElementById("channel-message-list"), { childList: true });
// A tap on a command in a message starts to type it, as in Discord.
channel.addEventListener("click", ({ target }) => {
  if (!target.matches(".command-mention")) return;
  const input = document.getElementById("channel-composer-input");
  input.value = target.textContent;
  input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
