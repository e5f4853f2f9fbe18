<?xml version="1.0"?>
<!-- A slow fan of three. Take half a step, into a gap. It comes twice at a high rank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1+$rank*1.6</times>
      <action>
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
        <wait>24</wait>
      </action>
    </repeat>
  </action>
</bulletml>
