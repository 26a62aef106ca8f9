import type { Catalogue } from '../../words.ts';

// biome-ignore format: a table
export const problems: Partial<Catalogue> = {
  'field.name': `Поле «{field, select,
    act {действие} analyse {анализ} answer {ответ} answers {ответы} at {место в партии}
    back {возврат} board {доска} capture {взятие} code {код} comment {комментарий}
    count {количество} date {дата} edit {правка} edits {число правок} engine {движок}
    event {турнир} file {файл} first {кто начинает} game {игра} import {импорт} lang {язык}
    leftovers {остаток} level {уровень} lines {варианты} moves {ходы} north {Север}
    opponent {соперник} page {страница} paste {вставленный текст} pit {отау} pits {отау}
    places {места} ply {номер хода} position {позиция} preview {предпросмотр} q {поиск}
    record {запись} repetition {повторение} result {результат} save {сохранение}
    seat {ваша сторона} seeds {кумалаки} set {набор} shortcuts {горячие клавиши} show {показ}
    side {сторона} south {Юг} speed {скорость} step {шаг} theme {тема} turn {чей ход}
    version {версия} why {объяснение} from {начало} print {печать} tried {попытки}
    done {пройдено} ends {конец партии} size {размер} players {игроки} system {система}
    rounds {туры} round {тур} table {стол} player {игрок} here {кто на месте} name {имя}
    other {{field}}}»`,
};
