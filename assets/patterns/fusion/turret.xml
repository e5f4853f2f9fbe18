<?xml version="1.0"?>
<!-- A slow fan of three. Take half a step, into a gap. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">-17</direction>
      <speed>1.5</speed>
      <bullet label="round"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">17</direction>
          <speed>1.5</speed>
          <bullet label="round"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
