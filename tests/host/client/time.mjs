import { connection } from "./connection.mjs";

/** Years of 365 days and no months, whichever calendar the world has chosen. */
const calendar = {
  days: { daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },

  isLeapYear: () => false,

  timeToComponents(time) {
    const count = seconds => Math.floor(time / seconds);
    return {
      year: count(365 * 86400),
      day: count(86400) % 365,
      hour: count(3600) % 24,
      minute: count(60) % 60,
      second: time % 60
    };
  }
};

/** `game.time` */
export class GameTime {
  calendar = calendar;

  constructor(worldTime) {
    this.worldTime = worldTime;
  }

  get components() {
    return calendar.timeToComponents(this.worldTime);
  }

  async advance(delta, options = {}) {
    if (!game.user.isGM) throw new Error(`User ${game.user.name} lacks permission to change the world time`);
    return connection.request("advanceTime", { delta, options });
  }
}
