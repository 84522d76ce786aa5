//! The levels, in order. A test wins each with everyday words.
//!
//! A board is its rows and a goal. A puzzle is its words, the moves that scramble them, and a
//! theme; its words are `shown` or `hidden`. Stars are saved by a level's place, so keep the order.

use super::modes::level::{Goal::*, LEVELS, Plan, board, hidden, shown, timed};
use super::rival::Strength::*;
use crate::boggle::Clock::*;

/// Ten levels each.
pub(crate) const CHAPTERS: [&str; LEVELS / 10] = [
    "Meadow", "Orchard", "Farm", "Village", "River", "Market", "Harbor", "Castle", "Mountain",
    "Summit",
];

pub(super) static TABLE: [Plan; LEVELS] = [
    // 1
    board("catz jzjz buxj jzsz", Words(3)),
    shown("lion bear wolf deer", "d1", "animals"),
    board("popv ufpa mfun laiw", Words(5)),
    shown("rain snow wind hail", "g1", "weather"),
    board("dpec haci cpha viaf", Riddle("peach", "fruit")),
    hidden("blue pink gray gold", "a3", "colors"),
    board("tnma enng aabe ttiv", From(3, 'b')),
    shown("hand foot knee nose", "b3 a3", "body"),
    board("hofs rsfi sccb ecet", Clear),
    timed("pocp ehas efss aceh", Beat(Easy), OneMinute),
    // 11
    hidden("four five nine zero", "g1", "numbers"),
    board("apkm hcfi aehn sate", LongWords(4, 4)),
    shown("duck swan crow dove", "c1 e2", "birds"),
    timed("pmed dcam pase ahet", Points(5), OneMinute),
    board("ufgr aric erte kgig", Riddle("tiger", "animal")),
    hidden("pear plum lime date", "b2 c3", "fruit"),
    board("nery nuts yueh asse", From(5, 't')),
    shown("wave tide reef surf", "f2 c2", "sea"),
    board("ragn udnd mebp vnuf", Clear),
    timed("deug hipd tled ibrl", Beat(Easy), ThreeMinutes),
    // 21
    shown("fork bowl dish oven", "g3 f2", "kitchen"),
    board("gbba tnlh ewie rlea", Riddle("winter", "season")),
    hidden("coat sock belt vest", "g3 c3", "clothes"),
    board("bnsr esew agef niru", LongWords(3, 5)),
    shown("pine palm leaf root", "b2 c2 g1", "trees"),
    timed("tyso lmol neai btye", Points(14), ThreeMinutes),
    hidden("barn goat lamb corn", "d3 h1", "farm"),
    board("wndm inow lioi fvnd", Clear),
    board("sscg eril rece ipnk", From(7, 'p')),
    timed("afsl sbas neae dtul", Beat(Fair), OneMinute),
    // 31
    shown("song drum horn tune", "g1 b2 c2", "music"),
    board("fnge peul inli oyhn", Riddle("penguin", "bird")),
    hidden("door roof wall room", "d1 h1", "house"),
    timed("usim yntu iotd nlps", Words(14), ThreeMinutes),
    shown("moon star dawn dusk", "c2 h3 a2", "sky"),
    board("twur ptev icrr eidk", Clear),
    timed("gneu ofat sltd goac", Points(8), OneMinute),
    hidden("iron gold lead zinc", "f3 b1 c3", "metals"),
    board("filro vbafo eisee bocer ndgwh", LongWords(8, 4)),
    shown("hour week year noon", "h1 c2 g3", "time"),
    // 41
    board("nmel ehcn upto dlki", Riddle("kitchen", "room")),
    hidden("milk wine beer soda", "d1 a2 h3", "drinks"),
    board("wmtm asee leuy knll", From(10, 's')),
    shown("walk jump swim skip", "h2 g1 c1", "moving"),
    timed("ntuta misfc nesgt eaeso liamn", Beat(Easy), ThreeMinutes),
    board("umor hehn thni igml", Clear),
    hidden("aunt wife baby twin", "a3 f2 b2", "family"),
    board("dgnu esdg atfo reuh", LongWords(6, 5)),
    shown("book desk test math", "d3 h3 d2", "school"),
    board("heen lola theh napn", Riddle("elephant", "animal")),
    // 51
    timed("bari enfn msde ooty", Points(22), ThreeMinutes),
    hidden("cash coin bank loan", "h3 b1 a2", "money"),
    board("itebs esnnt tolps acson yfial", From(8, 'c')),
    shown("moth wasp flea worm", "d1 a1 g2 b1", "bugs"),
    board("nkgt atea lhht biiu", Clear),
    hidden("nail bolt file rake", "d3 g2 c3", "tools"),
    timed("nnoi iaet chlb esls", Beat(Fair), ThreeMinutes),
    board("renar cehag tacgy ebfnd rmtoe", Riddle("teacher", "job")),
    shown("hill lake cave pond", "e2 c3 b1 h3", "land"),
    board("htre sfli tevo ohsh", LongWords(4, 6)),
    // 61
    hidden("rice soup cake bean", "e2 b3 h3", "food"),
    timed("shuts reogp ofsne otsto eenvh", Points(22), ThreeMinutes),
    shown("ship sail mast deck", "c2 g2 b3 c2", "boats"),
    board("andw smli eshc eawe", Riddle("sandwich", "lunch")),
    board("hayr iadt hrih molb", Clear),
    hidden("golf goal team race", "a2 b1 f3", "sport"),
    board("isnt dres esin bgya", From(12, 'r')),
    shown("calm glad fear love", "d1 g1 d2 e3", "moods"),
    timed("oohc crus ltsh owee", Beat(Tough), OneMinute),
    board("nsund iaeit taegd rnsed etror", LongWords(10, 5)),
    // 71
    hidden("burn heat coal glow", "g2 d2 a2 c2", "fire"),
    board("dhwhg atbal ftulo ooteh enhnr", Riddle("football", "sport")),
    shown("lane path exit sign", "e2 a2 g2 b3", "roads"),
    timed("alta esep ntev ihfb", Points(11), OneMinute),
    board("ihru enrd rnpi etna", Clear),
    hidden("king lord gate hall", "c1 b1 f2 b3", "castles"),
    timed("rargd geaeb fcneo hpsck ekrin", Beat(Fair), ThreeMinutes),
    shown("rose lily stem seed", "f2 e2 d1 b1", "flowers"),
    board("aalo etcc choh sftu", Riddle("chocolate", "sweet")),
    board("oatpe eotwr rsmoy bivrl lwles", From(10, 'm')),
    // 81
    hidden("tiny huge tall wide", "b3 e2 b2 a2", "sizes"),
    timed("dton avae beat ntsp", Words(22), ThreeMinutes),
    shown("poem note page word", "d2 b3 f2 a1 b3", "writing"),
    board("egnl wrak trlr ptsa", Clear),
    board(
        "buera mttre abufl nipiy vlanu",
        Riddle("butterfly", "insect"),
    ),
    hidden("bang roar buzz ring", "c3 g3 b2 e1", "noises"),
    timed("hlfsk linei etewr ytest putyo", Points(45), FiveMinutes),
    shown("bake boil stir chop", "g1 a2 c3 g3 b2", "cooking"),
    board("rlimo atbmg sesoe eoslc cners", LongWords(7, 6)),
    timed("tsrs egie ibtm nsac", Beat(Tough), ThreeMinutes),
    // 91
    hidden("silk wool lace yarn", "g3 c1 e1 b1", "cloth"),
    board(
        "rerel sbrot twayi erlae ahlyd",
        Riddle("strawberry", "fruit"),
    ),
    shown("park shop mall cafe", "b2 e2 c2 f3 a3", "town"),
    board("eeywp niatu ewmnu rrfop craan", Clear),
    timed("ntac logk uret nses", Points(36), ThreeMinutes),
    shown("dice card pawn move", "h1 c1 g2 b3 e3", "games"),
    board("tpsri iathp lrveo ektel oledt", From(20, 's')),
    hidden("yawn rest doze wake", "e3 d1 c3 g1 b1", "sleep"),
    timed("tdrbi remst eaaly dhskt faema", Beat(Tough), FiveMinutes),
    hidden("last done over stop", "a1 h3 b1 f1 d2", "endings"),
];
