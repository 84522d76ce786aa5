//! Times the solvers on an RP2040, and prints the times on UART0 (GPIO 0, 115200 baud).
//!
//! `firmware/emulator/run solvers` runs it in the emulator. Each line is one job: its name, its
//! microseconds, and those of its longest slice. Every job starts with an empty flash cache.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(not(target_os = "none"))]
fn main() {
    eprintln!("This is firmware for an RP2040. Run it with `firmware/emulator/run solvers`.");
}

#[cfg(target_os = "none")]
mod chip {
    use core::{
        fmt::{Display, Write},
        hint::black_box,
        task::Poll,
    };

    use pocketwords_core::{
        across::{self, Effort, Level, Scramble, Wayfinder},
        boggle::{self, Chooser, ClearShake, Rolls, Shake, Size},
        date::Date,
        deal::{DealNumber, Dealer, Origin},
        dictionary::{Definitions, Dictionary, ListSize},
        play::{
            Dealing, Lexicon, Mode, Spec,
            modes::{DayBoard, DayPuzzle, Hunt},
        },
    };
    // Its boot loader and panic handler come with it.
    use pocketwords_firmware::rp::start_fast_reads;
    use rp2040_hal::{
        Clock, Sio, Timer, Watchdog,
        clocks::init_clocks_and_plls,
        fugit::RateExtU32,
        gpio::Pins,
        pac,
        uart::{DataBits, StopBits, UartConfig, UartPeripheral},
    };

    const WORDS: Dictionary<'static> = Dictionary::builtin();
    const ROLLED_BOARDS: u32 = 201;
    const DEALS: u32 = 25;
    /// Saturdays, whose puzzles are the hardest to deal.
    const SATURDAYS: [&str; 3] = ["2029-05-19", "2030-09-14", "2032-03-20"];

    struct Bench<W> {
        timer: Timer,
        cache: pac::XIP_CTRL,
        output: W,
    }

    impl<W: Write> Bench<W> {
        /// Times making a job with `start`, and running it to its end with `step`.
        fn time<J, T>(
            &mut self,
            name: impl Display,
            start: impl FnOnce() -> J,
            step: impl Fn(&mut J) -> Poll<T>,
        ) -> T {
            self.cache.flush().write(|w| w.flush().set_bit());
            self.cache.flush().read();
            let began = self.timer.get_counter_low();
            let mut job = start();
            let (mut last, mut longest) = (began, 0);
            loop {
                let outcome = black_box(step(&mut job));
                let now = self.timer.get_counter_low();
                longest = longest.max(now - last);
                last = now;
                if let Poll::Ready(result) = outcome {
                    writeln!(self.output, "{name}\t{}\t{longest}", now - began).unwrap();
                    return result;
                }
            }
        }

        fn all_words(&mut self, name: &str, board: boggle::Board) {
            let step = |solver: &mut boggle::Solver| {
                solver.step(|word, entry| {
                    black_box((word, entry));
                })
            };
            self.time(name, || boggle::Solver::new(WORDS, &board), step);
        }

        fn boggle(&mut self) {
            for number in (1..=ROLLED_BOARDS).map(DealNumber::new) {
                let board = Shake::new(WORDS, number, Size::Four, Rolls::Any).finish();
                self.all_words("words, rolled 4x4", board);
            }
            self.all_words(
                "words, perslatgsineters",
                "perslatgsineters".parse().unwrap(),
            );
            for number in (1..=2 * DEALS).map(DealNumber::new) {
                for &size in Size::ALL {
                    let side = size.side();
                    let shake = || Shake::new(WORDS, number, size, Rolls::Fair);
                    self.time(format_args!("deal, fair {side}x{side}"), shake, Shake::step);
                }
            }
        }

        fn definitions(&mut self) {
            let board = "perslatgsineters".parse().unwrap();
            for found in boggle::Solver::new(WORDS, &board).step_by(10) {
                let look_up = |_: &mut ()| Poll::Ready(Definitions::compact().get(found.word()));
                self.time("look up a definition", || (), look_up);
            }
        }

        fn good_boards(&mut self) {
            for number in 1..=DEALS / 2 {
                for &size in Size::ALL {
                    let side = size.side();
                    let start = || {
                        (
                            Chooser::new(WORDS, size, Rolls::Fair),
                            Dealer::from_entropy(number.into()),
                        )
                    };
                    self.time(
                        format_args!("deal, good {side}x{side}"),
                        start,
                        |(chooser, dealer)| chooser.step(dealer),
                    );
                }
                let shake = || ClearShake::new(WORDS, DealNumber::new(number));
                self.time("deal, Clear", shake, ClearShake::step);
            }
        }

        fn deal(&mut self, name: &str, mode: Mode, words: &Lexicon<'_>) {
            let dealer = Dealer::from_entropy(1);
            let start = || Dealing::new(Spec::new(mode, 0), words, dealer, &|_| 0);
            self.time(name, start, Dealing::step).unwrap();
        }

        fn hunts_and_days(&mut self) {
            let words = Lexicon::builtin();
            for set in words.sets.iter() {
                let hunt = Mode::Hunt(Hunt::new(set.name()).unwrap());
                self.deal("deal, a hunt", hunt, &words);
            }
            // The last of the secrets takes longest to look up.
            let secrets = words.sets.secrets().count() as u32;
            let first = Date::new(2027, 1, 1).unwrap();
            let mut days = core::iter::successors(Some(first), |day| Some(day.plus(1)));
            let last = days.find(|day| (day.number() + 1) % secrets == 0).unwrap();
            self.deal("deal, the day's boggle", DayBoard::of(last), &words);
            for day in SATURDAYS {
                let puzzle = DayPuzzle::of(day.parse().unwrap());
                self.deal("deal, the day's acrosswords", puzzle, &words);
            }
        }

        fn far(&mut self, list: ListSize) {
            for board in ["beeh ikkl noos tuvw", "aaee ilnn oprs sttt"] {
                let start =
                    || Wayfinder::with_everyday(WORDS, list, board.parse().unwrap(), Effort::Quick);
                self.time(
                    format_args!("solve, shuffled {list}"),
                    start,
                    Wayfinder::step,
                )
                .unwrap();
            }
        }

        fn across(&mut self, list: ListSize, level: Level) {
            for number in (1..=DEALS).map(DealNumber::new) {
                let scramble = || Scramble::new(WORDS, list, level, Origin::Dealt(number)).unwrap();
                let deal = self.time(
                    format_args!("deal, {level:?} {list}"),
                    scramble,
                    Scramble::step,
                );
                let board = deal.unwrap().board();
                if level == Level::Classic {
                    let solver = || across::Solver::new(WORDS, list, board);
                    self.time(
                        format_args!("solve, Classic {list}"),
                        solver,
                        across::Solver::step,
                    )
                    .unwrap();
                }
            }
        }
    }

    #[cortex_m_rt::entry]
    fn main() -> ! {
        // SAFETY: nothing else has been started.
        unsafe { start_fast_reads() };
        let mut chip = pac::Peripherals::take().unwrap();
        let resets = &mut chip.RESETS;
        let mut watchdog = Watchdog::new(chip.WATCHDOG);
        let clocks = init_clocks_and_plls(
            12_000_000,
            chip.XOSC,
            chip.CLOCKS,
            chip.PLL_SYS,
            chip.PLL_USB,
            resets,
            &mut watchdog,
        )
        .unwrap();
        let pins = Pins::new(
            chip.IO_BANK0,
            chip.PADS_BANK0,
            Sio::new(chip.SIO).gpio_bank0,
            resets,
        );
        let pins = (pins.gpio0.into_function(), pins.gpio1.into_function());
        let format = UartConfig::new(115_200.Hz(), DataBits::Eight, None, StopBits::One);
        let uart = UartPeripheral::new(chip.UART0, pins, resets);
        let mut bench = Bench {
            timer: Timer::new(chip.TIMER, resets, &clocks),
            cache: chip.XIP_CTRL,
            output: uart.enable(format, clocks.peripheral_clock.freq()).unwrap(),
        };

        bench.boggle();
        bench.definitions();
        bench.good_boards();
        bench.hunts_and_days();
        for list in ListSize::ALL {
            bench.far(list);
            for &level in Level::ALL {
                bench.across(list, level);
            }
        }
        writeln!(bench.output, "done").unwrap();
        loop {
            cortex_m::asm::wfi();
        }
    }
}
