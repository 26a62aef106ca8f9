// biome-ignore format: a table
export const problems = {
  'field.missing': '{field} está em falta.',
  'field.repeated': '{field} aparece mais de uma vez.',
  'field.not-whole': '{field} tem de ser um número inteiro, em algarismos e sem sinal.',
  'field.many-digits': '{field} é demasiado grande. Cada número pode ter no máximo {most, plural, one {# algarismo} other {# algarismos}}.',
  'field.many-entries': '{field} pode ter no máximo {most, plural, one {# elemento} other {# elementos}}.',
  'field.malformed': '{field} tem um formato inválido.',
  'field.name': `O campo «{field, select,
    act {ação} analyse {análise} answer {resposta} answers {respostas} at {ponto da partida}
    back {regresso} board {tabuleiro} capture {captura} code {código} comment {comentário}
    count {quantidade} date {data} edit {edição} edits {alterações} engine {motor} event {evento}
    file {ficheiro} first {quem começa} game {jogo} import {importação} lang {idioma}
    leftovers {sobras} level {nível} lines {variantes} moves {jogadas} north {Norte}
    opponent {adversário} page {página} paste {texto colado} pit {casa} pits {casas}
    places {lugares} ply {número da jogada} position {posição} preview {previsão} q {pesquisa}
    record {registo} repetition {repetição} result {resultado} save {guardar} seat {o teu lado}
    seeds {sementes} set {conjunto} shortcuts {atalhos} show {mostrar} side {lado} south {Sul}
    speed {velocidade} step {passo} theme {tema} turn {quem joga} version {versão}
    why {explicação} from {ponto de partida} print {impressão} tried {tentativas} done {concluído}
    ends {fim} size {tamanho} players {jogadores} system {sistema} rounds {rondas} round {ronda}
    table {mesa} player {jogador} here {presente} name {nome}
    other {{field}}}»`,
  'quota.games': 'Assim ficarias com {over, number} a mais do que o limite de {most, number} partidas. Apaga algumas primeiro.',
  'quota.full': 'Não é possível começar uma partida, porque já tens {most, number}, o máximo por jogador. Apaga uma importação ou algumas partidas em Partidas.',
  'quota.bytes': 'Assim ficarias com {kilobytesOver, number} KB a mais do que os {megabytes, number} MB que cada jogador pode guardar. Apaga algumas partidas primeiro.',

  'status.400': 'Não foi possível ler o pedido',
  'status.403': 'Pedido recusado',
  'status.404': 'Não encontrado',
  'status.413': 'Demasiado grande',
  'status.429': 'Demasiado depressa',
  'status.500': 'Algo correu mal',
  'status.503': 'Tenta outra vez',
  'problem.go-play': 'Começar uma nova partida',
  'problem.go-back': 'Voltar ao tabuleiro',
  'problem.no-page': 'Não há nenhuma página neste endereço.',
  'problem.no-game': 'Essa partida não está entre as tuas.',
  'problem.no-cookie': 'Este navegador não enviou nenhum cookie, por isso o servidor não sabe quais são as tuas partidas. Os cookies são precisos para jogar: se estiverem bloqueados, permite-os neste site.',
  'problem.signed-out': 'A sessão deste navegador foi terminada, porque o código privado foi trocado noutro. As partidas estão a salvo: introduz o novo código em Os teus dados.',
  'problem.player-changed': 'Entretanto este navegador mudou de jogador ou saiu, por isso nada foi guardado. Tenta outra vez.',
  'problem.stored-too-much': 'Cada endereço pode importar ou escrever {megabytes, number} MB por dia, e assim o teu passaria disso. Tenta outra vez daqui a {hours, plural, one {# hora} other {# horas}}.',
  'problem.other-site': 'Este pedido veio de outro site, por isso foi recusado.',
  'problem.proxy': 'Este formulário veio de {origin}, mas o servidor considera que o seu endereço é {own}. Se estiver atrás de um proxy, põe o endereço do proxy em TRUST_PROXY e faz com que ele passe Host e X-Forwarded-Proto.',
  'problem.busy': 'O computador está muito ocupado. Nada foi alterado; tenta outra vez.',
  'problem.engine-down': 'O motor não está disponível agora neste servidor, por isso não há resposta. Nada foi alterado.',
  'problem.too-large': 'É demasiado grande. Um registo pode ter até {megabytes, number} MB, e qualquer outro formulário até {kilobytes, number} KB.',
  'problem.too-fast': 'Demasiados pedidos do teu endereço. Tenta outra vez daqui a {seconds, plural, one {# segundo} other {# segundos}}.',
  'problem.not-a-form': 'O corpo do pedido tem de ser um formulário normal.',
  'problem.unreadable': 'Não é possível ler o pedido (erro {status}).',
  'problem.stalled': 'O envio parou, ou ficou abaixo de {kilobytes, number} KB por minuto, por isso nada foi alterado. Verifica a ligação e tenta outra vez.',
  'problem.long-address': 'Este endereço é demasiado longo. Com os cookies do navegador, pode ocupar até {kilobytes, number} KB.',
  'unsaved.headline': 'Por agora, joga dos dois lados',
  'unsaved.again': 'Tentar de novo',
  'problem.server': 'Algo correu mal no servidor. Nada foi alterado.',
  'problem.locked': 'O servidor não consegue guardar agora: a base de dados está bloqueada por outro programa. Nada foi alterado; tenta daqui a pouco.',
  'problem.full': 'O servidor não consegue guardar agora: o disco está cheio ou a falhar. Nada foi alterado; tenta daqui a pouco.',
  'problem.damaged': 'O servidor não consegue guardar agora: a base de dados está danificada e tem de ser restaurada de uma cópia de segurança. Nada foi alterado.',
  'problem.unwritable': 'O servidor não consegue guardar agora: não é possível escrever na base de dados. Nada foi alterado; tenta daqui a pouco.',
};
